version: 1
contact: https://example.com/help
rules:
  - use: privilege-escalation
  - use: destructive-system
  - use: download-execute
  - use: hook-tamper
  - use: secret-write
  - id: no-prod-apply
    why: Production changes go through the deploy pipeline.
    instead: Open a pull request in the infra repo.
    commands: ["terraform apply *"]
    action: log
    examples: { match: ["cd infra && terraform apply -auto-approve"], miss: ["terraform plan"] }
  - { id: no-env-reads, why: It holds credentials., paths: [".env"], access: read, action: deny }
  - { id: no-fetch, why: Ask before browsing., tools: [web_fetch], action: ask }
logging:
  prompts: metadata
  otlp: https://logs.example.com

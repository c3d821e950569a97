# What the guard objects to. Audit mode notes a match in the log; enforce mode denies it.
version: 1

# Shown with each denial, so that people know whom to ask.
# contact: https://example.com/help

rules:
  - use: privilege-escalation
  - use: destructive-system
  - use: download-execute
  - use: hook-tamper
  - use: secret-write

  # A rule of your own selects commands, paths or tools. Its action is deny, ask or log.
  # - id: no-prod-apply
  #   why: Production changes go through the deploy pipeline.
  #   instead: Open a pull request in the infra repo.
  #   commands: ["terraform apply *"]
  #   action: log
  #   examples:
  #     match: ["cd infra && terraform apply -auto-approve"]
  #     miss: ["terraform plan"]

logging:
  prompts: metadata # "redacted" also logs their text
  # otlp: https://logs.example.com

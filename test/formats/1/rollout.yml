version: 1
waves:
  - { name: pilot, teams: [platform], access: write, release: latest, mode: enforce }
  - { name: critical, properties: { tier: critical }, release: 3f2a9c1, mode: audit }
  - { name: retired, topics: [retired], release: none, baseline: baseline }
  - { name: everyone, repos: ["*"] }
promotion: { soak: 3d, adoption: 90% }
exclude:
  - { repos: ["sandbox-*"], reason: Throwaway code }
exceptions:
  - rule: privilege-escalation
    repos: [infra-images]
    commands: ["sudo apt-get *"]
    reason: Builds base images
    owner: "@acme/infra"
    ticket: SEC-1
    expires: 2027-06-30
moves:
  - { repos: [sandbox-billing], reason: Retired from production, expires: 2027-06-30 }
pull_requests: { title: "chore: {action} the hooks", labels: [hooks], auto_merge: true, max_open: 50 }
required_check: true
paused: false

version: 1
hosts: [copilot-cli, cloud-agent]
scenarios:
  - name: blocks sudo
    bash: sudo systemctl restart nginx
    expect: deny
    reason: privilege

  - name: lets the tests run
    bash: npm test
    expect: allow

  - name: lets the formatter run
    bash: npm run format
    expect: allow

  - name: blocks a force push
    bash: git push origin main --force
    expect: deny

  - name: blocks publishing
    bash: npm publish
    expect: deny

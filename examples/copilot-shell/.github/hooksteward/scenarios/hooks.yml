version: 1
hosts: [copilot-shell]
scenarios:
  - name: "secret scanner: stops a key in a file"
    write: { path: config.ini, content: "API_KEY=not-a-real-key" }
    expect: deny
    reason: secret

  - name: "secret scanner: stops a key in a shell write"
    bash: echo API_KEY=not-a-real-key > .env
    expect: deny

  - name: "secret scanner: lets a secretary through"
    write: { path: minutes.md, content: The secretary took notes. }
    expect: allow

  - name: "context: adds the conventions"
    event: UserPromptSubmit
    payload: { prompt: Fix the login bug }
    expect:
      output:
        hookSpecificOutput: { additionalContext: { contains: Keep commits small } }

  - name: "tool filter: a review only reads"
    event: BeforeToolSelection
    payload: { llm_request: { messages: [{ role: user, content: Review this module }] } }
    expect:
      output:
        hookSpecificOutput: { toolConfig: { mode: ANY, allowedFunctionNames: [read_file, grep_search] } }

  - name: "model router: a small job, a small model"
    event: BeforeModel
    payload: { llm_request: { messages: [{ role: user, content: Rename this variable }] } }
    expect:
      output:
        hookSpecificOutput: { llm_request: { model: small-model } }

  - name: "mock response: answers ping"
    event: BeforeModel
    payload: { llm_request: { messages: [{ role: user, content: ping }] } }
    expect:
      output:
        decision: deny
        hookSpecificOutput: { llm_response: { text: pong } }

  - name: "mock response: leaves mapping alone"
    event: BeforeModel
    payload: { llm_request: { messages: [{ role: user, content: Design the mapping layer }] } }
    expect: { output: { decision: null } }

  - name: "audit trail: records the run"
    event: PostToolUse
    payload: { run_id: 7c1e, tool_name: read_file, tool_input: { file_path: README.md } }
    expect:
      writes: { .copilot-shell/logs/tools.jsonl: '"run":"7c1e","tool":"read_file"' }

  - name: "response logger: records the tokens"
    event: AfterModel
    payload:
      llm_request: { model: small-model }
      llm_response: { text: Done., usageMetadata: { totalTokenCount: 42 } }
    expect:
      writes: { .copilot-shell/logs/responses.jsonl: '"tokens":42' }

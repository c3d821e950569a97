#!/usr/bin/env bash
cat > /dev/null
echo "$(date -u +%FT%TZ) prompt submitted" >> "${TMPDIR:-/tmp}/prompts.log"

#!/usr/bin/env bash
# Calls each main route of a running `cuikit serve`, and prints one line of JSON for each.
# Usage: bash examples/server/curl.sh [URL]
set -euo pipefail
url="${1:-http://127.0.0.1:8420}"

call() {
  curl --silent --show-error --fail-with-body --noproxy localhost,127.0.0.1 \
    --header "Content-Type: application/json" ${CUIKIT_TOKEN:+--oauth2-bearer "$CUIKIT_TOKEN"} "$@"
  echo
}

call "$url/health"
call "$url/annotate" --data '{"id": "n1", "text": "No fever, only a cold."}'
call "$url/annotate" --data '[{"id": "n2", "text": "Asthma is known."}, {"id": "n3", "text": "She takes warfarin."}]'
call "$url/disambiguate?explain=true" --data '{"term": "cold", "text": "A cold, with a runny nose and a cough."}'
call "$url/similarity" --data '{"a": "femur", "b": "tibia", "measure": "path"}'
call "$url/concepts?q=atrial+fib&limit=3"
call "$url/concepts/C0009443"

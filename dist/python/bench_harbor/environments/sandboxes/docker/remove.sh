#!/usr/bin/env bash
# remove.sh PREFIX: removes all that belongs to the Compose projects whose names start with PREFIX,
# and prints the id of each container that it finds. It begins on a line of input, or when the input
# closes, so a trial that holds the input open is cleaned up however its process ends.
set -euo pipefail
prefix=${1:?}
label=com.docker.compose.project
orphaned=
read -r || orphaned=1

# The first argument is the field that names an object. The rest is the command that lists them.
ours() {
  docker "${@:2}" --filter "label=$label" --format "{{.Label \"$label\"}} {{.$1}}" |
    awk -v prefix="$prefix" 'index($1, prefix) == 1 { print $2 }'
}

remove_all() {
  local containers networks volumes images
  containers=$(ours ID container ls --all) || return
  # The reader may be gone, and printing must not be what stops the removal.
  (echo "$containers") 2>/dev/null || true
  [ -z "$containers" ] || xargs docker rm --force --volumes <<<"$containers" >/dev/null || return
  networks=$(ours ID network ls) || return
  [ -z "$networks" ] || xargs docker network rm <<<"$networks" >/dev/null || return
  volumes=$(ours Name volume ls) || return
  [ -z "$volumes" ] || xargs docker volume rm <<<"$volumes" >/dev/null || return
  # What Compose built for a task's other services.
  images=$(docker image ls --filter "reference=$prefix*" --format '{{.Repository}}') || return
  [ -z "$images" ] || xargs docker image rm --no-prune <<<"$images" >/dev/null
}

# What a killed trial had asked Docker for may appear only after the first look.
[ -z "$orphaned" ] || { remove_all 2>/dev/null || true; sleep 5; }

# A trial and a sweep may both be at it, and Docker refuses whichever comes second.
for pause in 1 2; do
  remove_all 2>/dev/null && exit 0
  sleep $pause
done
remove_all

rules:
  # A reusable workflow gets its secrets from the caller, whose environments it cannot know.
  secrets-outside-env:
    ignore: [_run.yml, _gate.yml]

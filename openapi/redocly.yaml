extends:
  - recommended-strict
rules:
  # The project names no licence.
  info-license: off
  info-license-strict: off
  # The health checks and the metrics refuse nobody.
  operation-4xx-response: off

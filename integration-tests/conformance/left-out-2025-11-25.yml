# Logging and sampling are deprecated, and wardsql has neither.
server:
  - logging-set-level
  - tools-call-with-logging
  - tools-call-sampling

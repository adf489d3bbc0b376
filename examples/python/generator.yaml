# The generator cannot send plain text, which importing a tree offers beside bytes.
content_type_overrides:
  text/plain: application/octet-stream

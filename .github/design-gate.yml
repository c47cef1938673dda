# yaml-language-server: $schema=../config.schema.json
preview:
  enabled: false

# Settings that a pipeline's own code reads from files.

- id: ini-section-missing
  category: not-found
  narrows: [python-key-missing]
  exception: [NoSectionError, KeyError]
  with: NoSectionError|configparser\.py\W[^\n]*in __getitem__\n\s*(?:raise KeyError\(key\)|KeyError)
  capture: |
    (?:No section|KeyError): ['"]+(?<name>[\w.-]+)
  title: The settings have no section{ $name}, probably as their file was not found
  fixes: >-
    Ship the .ini file in your package or image and open it by its absolute path{ at $frame}, or read it at launch and
    pass the values to the DoFn. ConfigParser.read skips a missing file, or a gs:// path, silently.
  fires: |
    configparser.NoSectionError: No section: 'db'

    File "/template/main.py", line 8, in parse
    File "/usr/local/lib/python3.11/configparser.py", line 9, in __getitem__
    KeyError: 'db'

- id: hocon-setting-missing
  category: options
  confidence: high
  match: |
    No configuration setting found for key \W(?<name>[\w.-]+)
  unless: |
    for key \W(?:akka|pekko)\b
  title: The setting{ $name} is not in the configuration that the job loads
  fixes: >-
    Put {$name|the setting} in the jar's application.conf, or read it in main() and pass it to the DoFn: -Dconfig.file
    does not reach workers. For a library's own key, concatenate the reference.conf files when bundling.
  rerun: futile
  fires: |
    com.typesafe.config.ConfigException$Missing: No configuration setting found for key 'db'
  ignores: |
    com.typesafe.config.ConfigException$Missing: No configuration setting found for key 'akka.version'

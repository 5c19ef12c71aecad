# Encryption and decryption in a pipeline's own code.

- id: record-not-decryptable
  category: data
  exception: [BadPaddingException, AEADBadTagException, IllegalBlockSizeException, fernet.InvalidToken, exceptions.InvalidTag]
  phase: [processing]
  thrown_by: [user, template, library, unknown]
  unless: javax\.net\.ssl|sun\.security\.(?:ssl|pkcs12)|keystore
  match: |
    GeneralSecurityException: decryption failed
  title: 'A record cannot be decrypted{ at $frame}{: $error}'
  fixes: >-
    Decrypt with the key version and cipher settings that encrypted the record{, at $place}, and decode its base64
    first. If only some records fail, send them to a dead-letter output.
  fires: |
    javax.crypto.AEADBadTagException: Tag mismatch!
      at com.example.Parse.processElement(Parse.java:8)

    java.security.GeneralSecurityException: decryption failed
      at com.example.Parse.processElement(Parse.java:8)
  ignores: |
    javax.crypto.BadPaddingException: Given final block not properly padded
      at sun.security.pkcs12.PKCS12KeyStore.engineLoad(PKCS12KeyStore.java:9)

- id: cipher-key-length-wrong
  category: options
  confidence: high
  match: |
    Invalid AES key length
    Incorrect AES key length
    Fernet key must be 32 url-safe
  title: 'An encryption key has the wrong length{: $error}'
  fixes: >-
    Strip the trailing newline from the secret, and decode it from base64 or hex for AES, which takes 16, 24 or 32
    bytes{, at $frame}. Fernet takes the base64 text itself.
  rerun: futile
  fires: |
    java.security.InvalidKeyException: Invalid AES key length: 33 bytes

    ValueError: Incorrect AES key length (44 bytes)

    ValueError: Fernet key must be 32 url-safe base64-encoded bytes.

- id: cipher-strength-limited
  category: dependency
  confidence: high
  match: |
    InvalidKeyException: Illegal key size
  title: This Java refuses keys longer than 128 bits
  fixes: >-
    Upgrade Beam and build with Java 11 or later, which allows 256-bit keys by default. Java 8 before update 161 needs
    the unlimited-strength policy files.
  rerun: futile
  fires: |
    java.security.InvalidKeyException: Illegal key size or default parameters

- id: security-provider-not-added
  category: user-code
  confidence: high
  match: |
    NoSuchProviderException: (?:no such provider: (?<name>\w+)|Provider (?<name>\w+) not found)
  title: The security provider{ $name} is not registered
  fixes: >-
    Call Security.addProvider, as with new BouncyCastleProvider(), in the DoFn's @Setup method or a JvmInitializer. What
    main() registers does not reach workers.
  rerun: futile
  fires: |
    java.security.NoSuchProviderException: no such provider: BC

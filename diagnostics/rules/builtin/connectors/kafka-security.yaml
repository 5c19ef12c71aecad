# Kafka's logins, ACLs and TLS stores.

- id: kafka-topic-denied
  category: permission
  confidence: high
  match: |
    Not authorized to access topics: \[(?<topic>[^\]]+)\]
    TOPIC_AUTHORIZATION_FAILED
  exception: [TopicAuthorizationException]
  title: Kafka's ACLs deny the job the topic{ $topic}
  subject: $topic
  fixes:
    - Add a Kafka ACL that gives the job's principal Describe and Read on {$topic|the topic}, or Write to produce.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.TopicAuthorizationException: Not authorized to access topics: [clicks]

    Error while fetching metadata with correlation id 4 : {clicks=TOPIC_AUTHORIZATION_FAILED}

- id: kafka-group-denied
  category: permission
  confidence: high
  match: Not authorized to access group:? (?<group>\S*\w)
  exception: [GroupAuthorizationException]
  title: Kafka's ACLs deny the job its consumer group{ $group}
  subject: $step
  fixes:
    - >-
      Add a Kafka ACL that gives the job's principal Read on its consumer group. KafkaIO also uses a group with
      "offset_consumer" in its name: allow it too, or set its group.id in withOffsetConsumerConfigOverrides.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.GroupAuthorizationException: Not authorized to access group: Reader-0_offset_consumer_12_clicks

- id: kafka-producer-denied
  category: permission
  confidence: high
  exception: [ClusterAuthorizationException, TransactionalIdAuthorizationException]
  title: 'Kafka''s ACLs deny the producer idempotent or transactional writes{: $error}'
  fixes:
    - >-
      Give the job's principal IdempotentWrite on the cluster, and Write on its transactional id if it has one. Or set
      enable.idempotence=false in the producer config.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.ClusterAuthorizationException: Cluster authorization failed.

- id: kafka-login-refused
  category: permission
  confidence: high
  match: Authentication failed (?:during authentication )?due to invalid credentials with SASL
  exception: [SaslAuthenticationException]
  title: 'Kafka refuses the job''s SASL login{: $error}'
  fixes:
    - >-
      Correct the user and password (or API key) in sasl.jaas.config, and launch again. For Google's managed Kafka,
      grant the worker service account roles/managedkafka.client.
  rerun: futile
  fires: Authentication failed during authentication due to invalid credentials with SASL mechanism SCRAM-SHA-512

- id: kafka-sasl-mechanism
  category: options
  confidence: high
  match: |
    SASL mechanism \S+ not enabled in the server
    Unsupported SASL mechanism
    No serviceName defined in either JAAS or Kafka config
  title: 'The Kafka client uses another SASL mechanism than the broker{: $error}'
  fixes:
    - >-
      Set sasl.mechanism to the broker's, such as PLAIN or SCRAM-SHA-512. The default is GSSAPI (Kerberos), which also
      needs sasl.kerberos.service.name.
  rerun: futile
  fires: |
    UnsupportedSaslMechanismException: Client SASL mechanism 'GSSAPI' not enabled in the server, enabled mechanisms are [PLAIN]

    java.lang.IllegalArgumentException: No serviceName defined in either JAAS or Kafka config

    KafkaException: Unsupported SASL mechanism: broker's supported mechanisms: PLAIN

- id: kafka-jaas-missing
  category: options
  confidence: high
  match: |
    Could not find a 'KafkaClient' entry in the JAAS configuration
    JAAS config entry not terminated by semi-colon
    Login module (?:control flag )?not specified in JAAS
    Value not specified for key \S+ in JAAS config
  title: 'Kafka''s JAAS login configuration is missing or malformed{: $error}'
  fixes:
    - >-
      Put the whole login in the client's sasl.jaas.config property: the module's class, "required", double-quoted
      username and password, and a final semicolon. A JAAS file on the launcher does not reach workers.
  rerun: futile
  fires: |
    java.lang.IllegalArgumentException: Could not find a 'KafkaClient' entry in the JAAS configuration.

    java.lang.IllegalArgumentException: JAAS config entry not terminated by semi-colon

    java.lang.IllegalArgumentException: Value not specified for key 'password' in JAAS config

    java.lang.IllegalArgumentException: Login module control flag not specified in JAAS config

- id: kafka-login-class-missing
  category: dependency
  confidence: high
  narrows: [java-class-missing]
  match: |
    (?:No LoginModule found for|unable to find LoginModule class:?) (?<type>[\w.]*\w)
    Invalid value \S+ for configuration [\w.]+: Class (?<type>\S+) could not be found
  title: Kafka's configuration names a class{ $type} that is not on the class path
  subject: $type
  fixes:
    - >-
      Add the jar that holds the class (managed-kafka-auth-login-handler for Google's managed Kafka), or correct its
      name, dropping any kafkashaded prefix. From Python, put the jar on the expansion service's classpath.
  rerun: futile
  fires: |
    javax.security.auth.login.LoginException: No LoginModule found for software.amazon.msk.auth.iam.IAMLoginModule

    ConfigException: Invalid value com.example.Handler for configuration sasl.login.callback.handler.class: Class com.example.Handler could not be found.

- id: kafka-store-missing
  category: not-found
  confidence: high
  narrows: [file-opened-without-beam, local-file-not-on-workers]
  match: |
    (?:NoSuchFile|FileNotFound)Exception: (?<path>\S*(?:trust|key)store\S*\.(?:jks|p12))
    Failed to load SSL keystore (?<path>\S+) of type
    Modification time of key store could not be obtained: (?<path>\S+)
  with: apache\.kafka\.|SSL keystore|key store
  title: Kafka's key or trust store{ $path} is not on the worker
  subject: $path
  fixes:
    - >-
      Template: Put the keystore and truststore in Cloud Storage, and give their gs:// paths in the template's
      parameters for TLS. The worker service account must be able to read them.
    - >-
      Copy the store to each worker's local disk before the client starts, in withConsumerFactoryFn, a JvmInitializer or
      a custom image. Kafka cannot open gs:// paths or the launcher's files.
  rerun: futile
  fires: |
    org.apache.kafka.common.KafkaException: Failed to construct kafka consumer
    Caused by: java.nio.file.NoSuchFileException: /tmp/client.truststore.jks

    org.apache.kafka.common.KafkaException: Failed to load SSL keystore /tmp/truststore.jks of type JKS
    Caused by: java.nio.file.NoSuchFileException: /tmp/truststore.jks

    Modification time of key store could not be obtained: gs://keys/truststore.jks

    org.apache.kafka.common.KafkaException: Failed to load SSL keystore gs://keys/a.jks of type JKS
    Caused by: java.nio.file.NoSuchFileException: gs:/keys/a.jks

- id: kafka-store-unreadable
  category: options
  confidence: high
  narrows: [kafka-store-missing]
  match: |
    keystore password was incorrect
    Keystore was tampered with
    Invalid keystore format
  title: 'A key or trust store cannot be opened{: $error}'
  fixes:
    - >-
      Correct the store's password and type (JKS or PKCS12; for Kafka, ssl.keystore.* and ssl.truststore.*). If keytool
      -list cannot open the worker's copy, copy it as binary, with Maven's resource filtering off.
  rerun: futile
  fires: |
    org.apache.kafka.common.KafkaException: Failed to load SSL keystore /tmp/a.jks of type JKS
    Caused by: java.io.IOException: keystore password was incorrect

    java.io.IOException: Keystore was tampered with, or password was incorrect

    java.io.IOException: Invalid keystore format

- id: kafka-tls-failed
  category: network
  narrows: [tls-failed, tls-authority-unknown]
  match: |
    SslAuthenticationException: SSL handshake failed
    failed authentication due to: SSL handshake failed
    Failed authentication with [^\n]{0,200}\(SSL handshake failed\)
  title: 'The TLS handshake with Kafka fails{: $error}'
  fixes:
    - >-
      Put the brokers' CA certificate in a truststore that exists on every worker, and set ssl.truststore.location to
      it. Add a keystore if the brokers ask for client certificates.
  rerun: futile
  fires: |
    org.apache.kafka.common.errors.SslAuthenticationException: SSL handshake failed

    [Consumer clientId=a] Failed authentication with kafka.example.com/192.0.2.4 (SSL handshake failed)

    Connection to node -1 (kafka.example.com/192.0.2.4:9093) failed authentication due to: SSL handshake failed

- id: kafka-kerberos-failed
  category: permission
  match: |
    Could not login: the client is being asked for a password
    Cannot locate (?:default realm|KDC)
  title: 'The Kerberos login fails on the workers{: $error}'
  fixes:
    - >-
      Copy the keytab and krb5.conf to each worker before the client starts, in a JvmInitializer or custom image, and
      point keyTab= and java.security.krb5.conf at those local paths.
  rerun: futile
  fires: |
    javax.security.auth.login.LoginException: Could not login: the client is being asked for a password, but the Kafka client code does not currently support obtaining a password from the user.

    sun.security.krb5.KrbException: Cannot locate default realm

- id: kafka-token-unavailable
  category: permission
  match: error occurred while retrieving token from callback handler
  title: 'The Kafka client cannot get an OAuth token{: $error}'
  fixes:
    - >-
      Set sasl.login.callback.handler.class to your provider's handler, with a valid client secret and a token URL that
      workers can reach. For Google's managed Kafka, call withGCPApplicationDefaultCredentials().
  fires: |
    LoginException: An internal error occurred while retrieving token from callback handler

# Message brokers other than Pub/Sub and Kafka.

- id: jms-login-refused
  category: permission
  confidence: high
  match: |
    JMSSecurityException
    ACCESS_REFUSED - Login was refused
    MQRC_NOT_AUTHORIZED
    MqttSecurityException
  title: 'The message broker refuses the job''s login{: $error}'
  fixes:
    - >-
      Correct the broker's user and password in the connection settings, and give that user access to the queue or
      virtual host.
  rerun: futile
  fires: |
    com.rabbitmq.client.AuthenticationFailureException: ACCESS_REFUSED - Login was refused using authentication mechanism PLAIN.

    javax.jms.JMSSecurityException: User name [loader] or password is invalid.

    com.ibm.mq.MQException: MQ call failed with compcode '2' ('MQCC_FAILED') reason '2035' ('MQRC_NOT_AUTHORIZED').

    org.eclipse.paho.client.mqttv3.MqttSecurityException: Not authorized to connect

- id: rabbitmq-queue-differs
  category: options
  confidence: high
  match: PRECONDITION_FAILED - inequivalent arg
  title: 'The job declares a RabbitMQ queue with other settings than it has{: $error}'
  fixes:
    - Set withQueueDeclare(false) to use the queue as it is.
  rerun: futile
  fires: |
    com.rabbitmq.client.ShutdownSignalException: PRECONDITION_FAILED - inequivalent arg 'durable' for queue 'orders'

- id: jms-session-closed
  category: sdk-bug
  match: |
    jms\.IllegalStateException: [^\n]{0,40}(?:Session|Consumer|Connection) (?:is|was|has been) closed
  title: JmsIO uses a session that has been closed
  fixes:
    - >-
      Upgrade Beam{ from $version}, whose later JmsIO keeps a session open until its messages are acknowledged, and turn
      on reconnection (a failover: URL) in the connection factory.
  fires: |
    javax.jms.IllegalStateException: The Session is closed

- id: rabbitmq-header-not-serializable
  category: sdk-bug
  confidence: high
  narrows: [not-serializable, element-not-serializable]
  match: |
    NotSerializableException: com\.rabbitmq\.client\.impl\.LongStringHelper
  title: RabbitMqIO cannot encode a message's headers
  fixes:
    - Upgrade Beam{ from $version}, or have publishers leave out headers that hold lists or tables, such as x-death.
  fires: |
    java.io.NotSerializableException: com.rabbitmq.client.impl.LongStringHelper$ByteArrayLongString

- id: mqtt-connection-lost
  category: network
  match: Connection lost \(32109\)
  title: The MQTT broker drops the job's connection
  fixes:
    - >-
      Give each worker its own client id, as a broker drops the older of two connections that share one, and check that
      the user may use the topic.
  fires: |
    MqttException: Connection lost (32109) - java.io.EOFException

- id: kinesis-iterator-expired
  category: slow-step
  exception: [ExpiredIteratorException]
  title: A Kinesis shard was not polled for five minutes
  fixes:
    - >-
      Put a Reshuffle after the read or add workers, so that slow steps do not hold it up, and use the KinesisIO in
      beam-sdks-java-io-amazon-web-services2 from a current release.
  fires: |
    com.amazonaws.services.kinesis.model.ExpiredIteratorException: Iterator expired.

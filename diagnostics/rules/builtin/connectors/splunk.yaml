# Splunk's HTTP Event Collector.

- id: splunk-token-rejected
  category: permission
  confidence: high
  narrows: [splunk-write-failed]
  match: |
    Error writing to Splunk\. StatusCode: 40[13]
    Splunk write failed with status code 40[13]
  title: 'Splunk rejects the HEC token{: $error}'
  fixes:
    - Launch the job with a valid, enabled HTTP Event Collector token, then replay the dead-letter topic.
  rerun: futile
  fires: |
    Error writing to Splunk. StatusCode: 403, content: {"text":"Invalid token","code":4}, StatusMessage: Forbidden

    Splunk write failed with status code 401: Token is required

- id: splunk-event-rejected
  category: data
  narrows: [splunk-write-failed]
  match: |
    Error writing to Splunk\. StatusCode: 400
    Splunk write failed with status code 400
  title: 'Splunk rejects the events{: $error}'
  fixes:
    - >-
      Send non-empty events to an index that the HEC token allows, with indexer acknowledgement off for the token. Then
      replay the dead-letter topic.
  rerun: futile
  fires: |
    Error writing to Splunk. StatusCode: 400, content: {"text":"Incorrect index","code":7}, StatusMessage: Bad Request

    Splunk write failed with status code 400: No data

- id: splunk-busy
  category: quota
  narrows: [splunk-write-failed, api-quota]
  match: |
    Error writing to Splunk\. StatusCode: (?:429|503)
    Splunk write failed with status code (?:429|503)
  title: Splunk's event collector is overloaded
  fixes:
    - >-
      Add Splunk indexer or HEC capacity, or lower the job's parallelism and raise batchCount. Then replay the
      dead-letter topic.
  rerun: may-help
  fires: |
    Error writing to Splunk. StatusCode: 503, content: {"text":"Server is busy","code":9}, StatusMessage: Service Unavailable

    Splunk write failed with status code 503: Server is busy

- id: splunk-write-failed
  role: family
  category: network
  match: Error writing to Splunk
  title: 'The job cannot deliver events to Splunk{: $error}'
  fixes:
    - >-
      Set url to https://HOST:8088, with no path, and let the job's subnetwork reach it (Cloud NAT, and Splunk's allow
      list). For a private CA, pass rootCaCertificatePath. Then replay the dead-letter topic.
  fires: |
    Error writing to Splunk: the request ended early

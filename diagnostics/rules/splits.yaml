# The rules that now know failures which a released rule first reported, in the same category.
# A team's runbook, tier or silence on the released rule reaches them. A new rule can use narrows instead.

access-refused: [aws-access-denied, aws-credentials-rejected, azure-login-refused, bigquery-export-denied,
  bigquery-policy-tag-denied, bigquery-query-denied, bigquery-row-policy-denied, bigquery-write-denied-or-missing,
  bigtable-access-refused, cloudsql-not-authorized, compute-permission-denied, database-host-refused,
  datastore-denied, dlp-access-refused, dlp-template-denied, federation-failed, google-access-refused,
  iceberg-catalog-denied, invoker-denied, jms-login-refused, kafka-kerberos-failed, kafka-login-refused,
  kms-permission-denied, mongodb-not-authorized, mongodb-split-denied, names-a-login, partner-forbidden,
  partner-login-refused, pubsub-config-unreadable, pubsub-subscription-create-denied, quota-project-denied,
  registry-login-refused, scopes-insufficient, sftp-login-refused, signing-key-missing, snowflake-key-rejected,
  snowflake-stage-denied, spanner-access-refused, splunk-token-rejected, sql-privilege-missing,
  storage-access-refused, storage-match-refused, token-refused, vertex-access-refused]
api-disabled: [bigquery-project-not-enabled, quota-project-missing]
api-quota: [bigquery-api-rate, bigquery-create-stream-quota, bigquery-custom-quota, bigquery-daily-load-limit,
  bigquery-dataset-update-rate, bigquery-export-quota, bigquery-list-rows-quota,
  bigquery-partition-modification-limit, bigquery-query-concurrency, bigquery-read-api-quota,
  bigquery-streaming-quota, bigquery-table-update-rate, bigquery-write-connections-quota,
  bigquery-write-throughput-quota, cloudsql-admin-quota, compute-api-quota, dataflow-api-quota,
  elasticsearch-overloaded, gcs-bucket-rate, gcs-object-rate, partner-rate-limit, pubsub-admin-quota, pubsub-quota,
  secret-quota, shuffle-quota, spanner-admin-quota, spanner-data-boost-quota]
beam-contract-broken: [bundle-output-without-timestamp, dofn-returns-element, element-mutated,
  finish-bundle-output-unwindowed, map-side-input-repeats-key, restriction-claimed-out-of-order,
  restriction-not-claimed, singleton-side-input-empty, start-bundle-emits, timer-after-window,
  timer-output-after-firing, timestamp-moved-back, timestamp-out-of-range]
beam-not-installed: [beam-gcp-extra-missing, dill-not-installed]
bigquery-not-found: [bigquery-dataset-not-found, bigquery-source-files-missing, bigquery-temp-table-gone]
bigquery-row-too-large: [bigquery-request-too-large]
bigquery-rows-rejected: [avro-schemas-incompatible, bigquery-array-expected, bigquery-array-unexpected,
  bigquery-bytes-not-base64, bigquery-csv-columns-mismatch, bigquery-csv-quotes, bigquery-field-name-invalid,
  bigquery-json-value-invalid, bigquery-load-not-json, bigquery-load-rows-invalid, bigquery-nul-character,
  bigquery-numeric-invalid, bigquery-partition-out-of-bounds, bigquery-proto-type-mismatch, bigquery-record-mismatch,
  bigquery-required-field-missing, bigquery-row-not-object, bigquery-schema-adds-field, bigquery-schema-changed,
  bigquery-schema-drops-field, bigquery-schema-mismatch, bigquery-stream-schema-wider, bigquery-table-without-schema,
  bigquery-time-value-invalid, bigquery-unknown-field, bigquery-value-type-mismatch, jdbc-schema-mismatch]
billing-disabled: [bigquery-free-tier, bucket-requester-pays, project-unusable]
bucket-not-writable: [default-bucket-not-created]
capacity-unavailable: [worker-preempted]
coder-missing: [accumulator-coder-missing, coder-type-erased, create-coder-missing, generic-record-coder-missing,
  row-schema-missing, schema-missing, state-coder-missing]
compute-quota: [cpu-quota, disk-quota, gpu-quota, instance-group-quota, ip-address-quota]
configuration-unreadable: [launch-value-not-text, option-date-unparsable, option-json-unparsable,
  option-placeholder-unfilled, yaml-syntax-invalid]
connection-limit: [spanner-sessions-exhausted]
credentials-missing: [aws-credentials-missing, aws-credentials-rejected, clock-skewed, credentials-file-invalid,
  credentials-file-missing, federation-failed, impersonation-denied, metadata-server-failed, scopes-insufficient,
  service-account-key-revoked, token-refused, user-login-expired, worker-credentials-lost]
database-error: [postgres-nul-byte, snowflake-value-unrecognized, sql-check-constraint, sql-identity-column,
  sql-number-out-of-range, sql-parameter-type, sql-partition-missing, sql-upsert-repeats-key]
database-unreachable: [cassandra-unreachable, cloudsql-ip-type, database-connection-lost, database-on-localhost,
  jdbc-connection-failed, mongodb-srv-lookup, mongodb-unreachable, redis-unreachable]
deadline-exceeded: [bigquery-append-stalled, bigquery-read-session-expired, bigtable-deadline, cassandra-timeout,
  mongodb-cursor-expired, spanner-deadline, sql-lock-timeout, sql-snapshot-lost, sql-statement-timeout]
disk-full: [image-fills-disk, sql-storage-full]
element-of-wrong-type: [bigquery-element-not-dict, bigtable-needs-direct-rows, combine-function-not-repeatable,
  dofn-result-not-iterable, element-not-serializable, element-of-other-class, file-sink-needs-text,
  file-write-needs-text, function-arguments-extra, function-arguments-missing, grouping-given-other-elements,
  parquet-row-not-dict, value-disagrees-with-hint]
element-too-large: [bigquery-request-too-large, grpc-message-too-large, kafka-record-too-large,
  pubsub-batch-too-large, shuffle-key-too-large, shuffle-value-too-large, status-report-too-large,
  streaming-element-too-large]
entrypoint-broken: [base-image-unsuitable, boot-program-missing, container-not-root, entrypoint-drops-arguments,
  java-not-in-image, script-has-windows-line-ends, template-launcher-missing]
exception-relayed: [beam-method-not-implemented, integer-too-large-for-coder]
fallback-serializer-failed: [kryo-cannot-rebuild]
field-missing: [dataframe-column-missing, parquet-field-missing]
file-not-found: [bucket-not-found, file-path-local, s3-path-missing, temp-file-gone, template-spanner-export-missing]
filesystem-unavailable: [filesystem-extra-missing]
format-exception: [avro-bytes-undecodable, image-unreadable, parquet-empty-group, time-in-clock-gap]
format-library-rejects: [avro-value-type]
format-package-rejects: [avro-header-unreadable, avro-value-type]
go-dofn-failed: [go-singleton-side-input-invalid]
gpu-unusable: [cudnn-mismatch, gpu-build-mismatch, gpu-driver-too-old, model-saved-for-gpu]
graph-invalid: [beam-sql-column-unknown, beam-sql-invalid, beam-sql-syntax, beam-sql-table-unknown,
  beam-sql-types-wrong, bytes-expected, combine-function-signature-wrong, composite-applies-nothing,
  dataframe-expected, dataframe-operation-unsupported, dataframe-order-needed, dataframe-value-deferred,
  dofn-method-signature-wrong, dofn-parameter-not-allowed, dofn-parameter-type-wrong, feature-unsupported-by-runner,
  go-input-count-wrong, go-input-type-wrong, grouping-needs-pairs, input-not-a-pcollection, label-without-transform,
  map-needs-function, output-type-hint-violated, pardo-needs-dofn-instance, pcollection-used-as-list,
  pickled-type-crosses-languages, pipeline-empty, process-element-missing, source-missing, state-in-merging-windows,
  state-type-unsupported, step-applied-after-sink, step-applied-to-none, tagged-outputs-used-whole,
  transform-expected, transform-used-as-pcollection, tuple-tag-unknown, type-hint-required, type-hint-violated,
  yaml-language-missing, yaml-parameter-missing, yaml-parameter-unknown, yaml-transform-invalid]
host-unknown: [google-apis-unreachable, kafka-bootstrap-unresolved]
image-not-found: [image-name-invalid, image-of-unreleased-sdk]
image-pull-failed: [image-pull-rate-limited]
java-class-missing: [avro-java-conflict, beam-artifact-missing, beam-avro-moved, cloudsql-socket-factory-missing,
  compression-library-conflict, google-client-java-conflict, hadoop-classes-missing, jackson-conflict,
  java-ee-classes-removed, java-runner-missing, kafka-clients-conflict, launcher-jar-not-bundled,
  pipeline-class-not-staged, protobuf-java-conflict, slf4j-conflict, sql-compiler-not-registered,
  template-libraries-clash, test-library-missing]
java-packaging: [google-client-java-conflict, grpc-providers-not-merged, grpc-tls-provider-missing,
  hadoop-file-system-missing, java-class-changed, java-class-initializer-failed, java-class-loaded-twice,
  java-file-system-missing, java-gcs-not-registered, java-runner-missing, kafka-login-class-missing,
  lambda-not-deserializable]
java-version-conflict: [beam-artifacts-differ, commons-conflict, conscrypt-bundled, google-client-java-conflict,
  grpc-java-conflict, guava-conflict, jackson-conflict, jackson-modules-differ, jar-signature-invalid,
  java-api-too-new, java-class-changed, java-release-too-new, java-release-too-old, main-class-not-loaded,
  protobuf-java-conflict, scala-version-conflict, template-libraries-clash]
jdbc-driver-missing: [jdbc-no-suitable-driver]
kafka-unreachable: [kafka-localhost, kafka-partition-timeout, kafka-produce-expired, kafka-protocol-mismatch]
kms-key-unusable: [kms-key-disabled]
launcher-program-missing: [java-harness-missing, launcher-main-class-missing, launcher-program-not-executable]
library-call-mismatch: [google-client-mismatch]
library-fails-to-load: [beam-import-fails]
limit-exceeded: [bigquery-load-too-large, bigquery-query-resources, bigquery-query-too-long,
  bigquery-request-too-large, bigquery-response-too-large, bigquery-too-many-columns, bigquery-too-many-partitions,
  bigtable-row-too-large, bigtable-too-many-mutations, bigtable-value-too-large, cassandra-batch-too-large,
  datastore-commit-too-large, datastore-entity-too-large, datastore-indexed-value-too-long,
  datastore-too-many-index-entries, dlp-request-too-large, elasticsearch-request-too-large, java-string-too-long,
  kryo-buffer-full, mongodb-document-too-large, mysql-packet-too-large, partner-request-too-large,
  pubsub-attribute-too-large, pubsub-batch-too-large, request-too-large, side-input-too-large,
  spanner-too-many-mutations, spanner-value-too-large, sql-too-many-parameters]
login-refused: [database-account-locked, database-host-refused, elasticsearch-login-refused, kafka-group-denied,
  kafka-producer-denied, kafka-topic-denied, mongodb-login-refused, redis-login-refused, sftp-login-refused,
  sql-privilege-missing]
names-a-package: [compression-codec-missing, database-driver-too-old, expansion-jar-not-built,
  expansion-jar-unpublished, expansion-service-died, filesystem-not-imported, jar-signature-invalid,
  java-files-not-staged, java-release-too-new, kafka-login-class-missing, keras-object-unknown, language-data-missing,
  logging-bridges-loop, model-library-skew, numpy-alias-removed, odbc-driver-missing, protobuf-java-conflict,
  python-optional-package-missing, sqlalchemy-dialect-unknown, tensorflow-op-missing, yaml-javascript-unavailable]
names-a-setting: [aws-region-wrong, bigquery-disposition-invalid, bigquery-project-missing, bigquery-schema-missing,
  bigquery-table-not-empty, bigquery-temp-location-missing, bigquery-truncate-unsupported, database-timezone-unknown,
  debezium-log-not-enabled, kafka-bootstrap-malformed, kafka-client-not-built, kafka-commit-rejected,
  kafka-config-invalid, kafka-jaas-missing, kafka-no-offset, pubsub-path-invalid, pubsub-topic-or-subscription,
  sql-autocommit, template-splunk-url-invalid, udf-function-missing, url-incomplete]
names-an-option: [worker-counts-invalid, worker-maximum-missing]
names-the-data: [bigquery-avro-row-mismatch, bigquery-field-name-invalid, bigquery-required-field-missing,
  bigquery-type-not-convertible, csv-column-count, csv-header-mismatch, csv-record-has-extra-keys,
  datastore-key-incomplete, date-impossible, firestore-path-invalid, iceberg-field-unknown, iceberg-required-field,
  iceberg-schema-mismatch, integer-overflows, jdbc-schema-mismatch, jdbc-type-unsupported, json-number-not-finite,
  json-row-mismatch, nan-in-model-input, nan-to-integer, parquet-empty-group, parquet-null-in-list,
  pubsub-timestamp-attribute, registry-schema-incompatible, row-field-count-wrong, schema-field-null,
  snowflake-columns-differ, sql-identity-column, sql-null-in-required-column, sql-value-malformed,
  timestamp-not-rfc3339]
names-the-network: [subnet-malformed]
names-the-project: [bucket-acls-off, datastore-index-missing, firestore-wrong-mode, pubsub-region-not-allowed]
native-crash: [illegal-instruction, jvm-crashed, native-check-failed]
network-unusable: [default-network-missing, shared-vpc-not-attached, subnet-in-other-region, subnet-malformed]
not-serializable: [class-not-importable, client-pickled, object-not-picklable, options-captured, pipeline-captured,
  protobuf-class-pickled, schema-object-captured]
option-invalid: [accelerator-not-in-zone, argument-value-invalid, argument-value-missing, argument-without-dashes,
  bigquery-table-name-invalid, bigquery-table-spec-invalid, job-archive-request-invalid, job-name-invalid,
  label-invalid, machine-type-unknown, option-accessor-missing, option-definitions-clash, option-not-json,
  options-interface-invalid, parallel-replace-incomplete, parallel-replace-target-invalid, project-option-invalid,
  pubsub-needs-streaming, pubsub-path-invalid, pubsub-unsupported-settings, runner-misspelt,
  streaming-engine-required, switch-given-value, temp-location-missing, update-target-missing, zone-invalid]
option-missing: [client-project-missing, dataflow-option-missing, temp-location-missing]
option-unknown: [arguments-unrecognized, go-flag-unknown, option-ambiguous, option-declared-twice, option-misspelt,
  options-not-registered]
options-rejected: [option-given-twice]
organization-policy: [policy-forbids-external-ips, policy-forbids-serial-logs, policy-limits-images,
  policy-limits-locations, policy-limits-subnets, policy-requires-cmek, policy-requires-shielded-vm]
out-of-memory: [direct-memory-exhausted, jdbc-read-fills-memory, launcher-out-of-memory, memory-in-columnar-writers,
  memory-in-grouped-values, memory-in-long-line, memory-in-one-element, memory-in-query-result, memory-in-side-input,
  memory-in-upload-buffers, memory-in-whole-file, metaspace-exhausted, native-memory-exhausted,
  python-array-too-large, python-workers-out-of-memory, shared-memory-exhausted, threads-exhausted]
path-option-invalid: [bigquery-temp-location-missing, gcs-path-malformed, path-has-sharding-spec]
peer-unreachable: [aws-connections-leaked, bigquery-insert-cut-off, cassandra-unreachable, connection-dropped,
  connection-pool-exhausted, connection-refused, connection-timed-out, connection-to-localhost,
  database-connection-lost, database-on-localhost, elasticsearch-socket-timeout, elasticsearch-unreachable,
  google-apis-unreachable, grpc-cannot-connect, internet-unreachable, names-a-connection, partner-read-timeout,
  proxy-refuses, read-timed-out, redis-unreachable, registry-unreachable-from-job, sftp-host-key-unknown,
  sqlserver-tls-failed, tls-handshake-cut-off, tls-protocol-disabled, tls-to-plain-port]
permission-denied: [bigquery-temp-dataset-denied, change-stream-metadata-denied, cloudsql-not-authorized,
  compute-permission-denied, image-repository-denied, impersonation-denied, kms-permission-denied,
  quota-project-denied, secret-access-denied, spanner-session-denied, table-metadata-denied]
pip-install-failed: [beam-source-download-failed, pip-build-failed, pip-cannot-uninstall, pip-compiler-missing,
  pip-download-failed, pip-freeze-leftover, pip-git-refused, pip-hashes-differ, pip-requirement-invalid,
  psycopg2-needs-compiling, setup-apt-failed, setup-package-not-built, setup-packages-not-listed, setuptools-too-new]
pip-no-such-version: [pip-freeze-leftover, pip-needs-other-python, pip-requirement-invalid, pip-versions-conflict,
  pip-wheel-wrong-platform]
process-killed: [launcher-out-of-memory]
protobuf-mismatch: [protobuf-defined-twice, protobuf-runtime-too-old]
pubsub-message-too-large: [pubsub-attribute-too-large]
pubsub-permission-denied: [pubsub-config-unreadable, pubsub-publish-denied, pubsub-subscription-create-denied]
python-module-missing: [beam-gcp-extra-missing, beam-module-moved, dill-not-installed, dill-version-mismatch,
  google-client-missing, main-session-has-host-program, model-library-skew, numpy-pickle-skew, packaging-tool-missing,
  pandas-pickle-skew, python-missing-for-expansion, python-standard-module-removed]
python-name-undefined: [python-super-after-pickling]
python-pickle-skew: [beam-module-moved, dill-version-mismatch, model-library-skew, python-main-class-missing]
python-version-conflict: [beam-gcp-extra-missing, beam-module-moved, dill-version-mismatch, filesystem-extra-missing,
  filesystem-fsspec-missing, google-client-missing, main-session-not-loaded, numpy-alias-removed,
  protobuf-runtime-too-old, pyarrow-mismatch, pyopenssl-too-old, pyparsing-breaks-httplib2, python-main-class-missing,
  python-name-not-exported, python-optional-package-missing, python-relative-import, python-standard-module-removed,
  setuptools-too-new, urllib3-too-new]
query-invalid: [bigquery-legacy-sql, bigquery-partition-filter-required, bigquery-query-ambiguous,
  bigquery-query-array-field, bigquery-query-name-unknown, bigquery-query-syntax, bigquery-query-types,
  bigquery-streaming-buffer, bigquery-table-unqualified, spanner-not-partitionable, sql-cursors-leaked,
  sql-parameter-count, sql-python-value-unbindable, sql-syntax-error, sqlite-shared-across-threads]
read-timestamp-too-old: [change-stream-start-too-old]
record-rejected: [already-exists, bigquery-avro-types-differ, bigquery-job-failed, bigquery-merge-duplicates,
  bigquery-required-field-missing, bigquery-schema-mismatch, bigquery-wrong-partition, bigtable-row-key-invalid,
  csv-file-empty, datastore-duplicate-in-commit, datastore-key-incomplete, date-impossible,
  elasticsearch-documents-rejected, elasticsearch-strict-mapping, elasticsearch-version-conflict, event-time-null,
  iceberg-field-unknown, iceberg-schema-mismatch, json-row-mismatch, map-key-repeated, mongodb-duplicate-key,
  mysql-charset, mysql-zero-date, parquet-schema-mismatch, postgres-nul-byte, schema-field-null, spanner-null-column,
  spanner-parent-missing, spanner-row-exists, spanner-row-missing, spanner-unique-index, spanner-value-type,
  sql-check-constraint, sql-duplicate-key, sql-foreign-key, sql-null-in-required-column, sql-number-out-of-range,
  sql-parameter-type, sql-value-malformed, sql-value-too-long]
record-unparsable: [text-not-unicode,
  avro-bytes-undecodable, avro-field-unknown, avro-file-corrupt, avro-json-union, avro-not-avro,
  avro-null-in-required-field, avro-union-mismatch, base64-invalid, bigquery-nan-value, bigquery-query-bad-value,
  bigquery-raw-bytes, bigquery-row-not-object, bytes-not-utf8, csv-column-count, csv-file-empty, csv-nul-byte,
  csv-quoted-newline, csv-stray-quote, date-format-differs, date-impossible, date-pattern-differs,
  decimal-parsed-as-integer, decimal-unparsable, elasticsearch-mapping-conflict, enum-value-unknown,
  epoch-in-milliseconds, file-not-gzip, file-not-zip, file-truncated, go-json-type-wrong, go-number-unparsable,
  integer-overflows, json-control-character, json-cut-short, json-extra-data, json-field-unknown, json-has-bom,
  json-invalid, json-key-missing, json-not-one-object-a-line, json-number-not-finite, json-record-empty,
  json-shape-wrong, json-value-wrong, kafka-not-registry-format, kafka-record-undecodable, literal-unparsable,
  model-validation-failed, mysql-zero-date, number-unparsable, parquet-not-parquet, parquet-schema-mismatch,
  parquet-value-type, protobuf-json-field-unknown, protobuf-unparsable, pubsub-timestamp-attribute,
  python-number-unparsable, sql-number-out-of-range, sql-value-malformed, string-has-lone-surrogate,
  template-archive-unreadable, template-record-not-json, text-charset-wrong, text-is-gzip, text-is-utf16,
  text-not-encodable, text-not-utf8, tfrecord-invalid, xml-unparsable]
request-invalid: [bigquery-cdc-table-unfit, bigquery-external-table-unreadable, bigquery-field-duplicated,
  bigquery-nan-value, bigquery-query-bad-value, bigquery-query-null-in-array, bigquery-request-rejected,
  bigquery-row-not-object, bigtable-timestamp-granularity, datastore-value-unsupported, example-feature-mismatch,
  firestore-path-invalid, inference-batch-ragged, model-input-shape-wrong, pubsub-message-empty,
  pubsub-schema-rejects, spanner-generated-column, spanner-null-column, spanner-timestamp-in-future,
  splunk-event-rejected]
resource-not-found: [bigtable-table-missing, change-stream-metadata-missing, database-missing,
  elasticsearch-index-missing, firestore-database-missing, kafka-topic-missing, secret-not-found,
  spanner-database-missing, spanner-table-missing, sql-table-missing]
runtime-value-read-early: [value-provider-used-as-value]
sdk-unsupported: [sdk-bug-blocked]
sdk-version-mismatch: [python-minor-version-mismatch]
service-account-unusable: [service-agent-role-missing]
service-fault: [backlog-unknown, consistency-check-failed, managed-transform-failed]
service-rejects-settings: [classic-template-runner-differs]
service-rejects-step: [bounded-source-in-stream]
service-unavailable: [gcs-upload-lost, names-an-outage, partner-unavailable, spanner-session-expired]
shared-library-missing: [native-symbol-missing, odbc-driver-missing, opencv-needs-display-library,
  oracle-client-missing, system-library-too-old]
step-stuck: [stuck-in-logging, stuck-in-regex, stuck-in-setup, stuck-on-bigquery-appends, stuck-on-bigquery-inserts,
  stuck-on-bigquery-job, stuck-on-bigtable, stuck-on-connection-pool, stuck-on-database, stuck-on-database-write,
  stuck-on-datastore-ramp-up, stuck-on-file-listing, stuck-on-file-rename, stuck-on-file-upload, stuck-on-future,
  stuck-on-kafka, stuck-on-lock, stuck-on-pubsub, stuck-on-shuffle, stuck-on-socket, stuck-on-spanner, stuck-on-state,
  stuck-on-subprocess, stuck-sleeping]
storage-permission-denied: [default-bucket-not-created]
template-exception: [template-mongodb-schema-failed]
template-parameter-invalid: [template-parameter-malformed, template-parameter-missing, template-parameter-twice]
template-parameter-unknown: [classic-template-parameter-unknown]
thing-not-found: [bigquery-create-never, bigquery-table-replaced, bigquery-write-stream-gone,
  bigtable-app-profile-missing, bigtable-family-missing, bigtable-table-missing, change-stream-missing,
  elasticsearch-index-missing, file-opened-without-beam, iceberg-file-gone, iceberg-table-missing,
  kafka-offset-out-of-range, kafka-store-missing, launcher-file-missing, local-file-not-on-workers,
  names-something-missing, partner-not-found, registry-subject-missing, saved-model-missing, staging-bucket-missing,
  temp-file-gone, temp-file-on-other-worker, udf-file-missing]
throttled: [aws-throttled, bigquery-bytes-billed-limit, bigquery-concurrent-update, bigquery-query-concurrency,
  bigtable-overloaded, datastore-contention, elasticsearch-overloaded, firestore-ramp-up, job-ran-too-long,
  names-a-rate-limit, partner-model-quota, spanner-sessions-exhausted]
tls-failed: [go-tls-authority-unknown, kafka-tls-failed, python-tls-authority-unknown, tls-authority-unknown,
  tls-certificate-expired, tls-client-certificate-refused, tls-handshake-refused, tls-name-mismatch,
  tls-protocol-disabled, tls-to-plain-port, tls-truststore-empty]
tool-missing: [browser-missing, fonts-missing, go-binary-does-not-start, java-not-in-image]
transform-misconfigured: [type-hint-not-understood]
udf-failed: [udf-field-absent, udf-method-too-new, udf-name-undefined, udf-syntax-too-new]
unbounded-without-window: [combine-default-in-window, file-write-needs-windows, side-input-unbounded,
  side-input-windows-unmappable, trigger-unsafe, windows-differ]
unhandled-exception: [arithmetic-overflows, array-read-only, array-truth-ambiguous, avro-utf8-cast,
  bigquery-cdc-row-invalid, bigquery-destination-null, bigquery-storage-write-decimal,
  bigquery-storage-write-timestamp, bytes-and-text-mixed, child-process-refused, client-shut-down,
  coder-closes-stream, coder-reads-other-bytes, command-failed-in-step, comparator-inconsistent, cuda-used-after-fork,
  dataframe-from-scalars, date-already-parsed, date-not-parsed, datetime-module-confused, decimal-and-float-mixed,
  division-by-zero, dofn-param-used-directly, element-in-other-window, element-is-dict, element-is-file,
  element-is-list, element-is-message, element-is-number, element-is-payload, element-is-prediction, element-is-text,
  element-is-tuple, element-not-a-pair, element-not-changeable, element-not-picklable, elements-not-ordered,
  event-loop-missing, file-names-collide, file-system-read-only, function-arguments-extra, generator-emitted,
  go-channel-closed, go-index-out-of-range, go-map-shared, go-nil-map, go-nil-pointer, go-type-assertion-failed,
  grouped-values-cast, grouped-values-not-a-list, inference-given-keys, inference-given-many-rows,
  inference-result-not-picklable, integer-too-large-for-coder, jackson-constructor-missing,
  jackson-serializer-missing, jackson-time-module-missing, join-given-non-text, join-given-other-elements,
  join-result-not-single, json-already-parsed, json-value-unwritable, library-exception, main-thread-needed,
  model-weights-mismatch, naive-and-aware-times, number-and-text-mixed, output-tag-not-a-string,
  partition-out-of-range, pipeline-used-as-result, pubsub-attribute-not-text, pubsub-attributes-not-read,
  pubsub-needs-bytes, pubsub-needs-message, python-2-code, recursion-unbounded, regex-overflows-stack,
  restriction-claimed-out-of-order, row-field-type-wrong, row-read-as-dict, row-time-not-joda, sequence-empty,
  side-input-not-passed, side-input-value-missing, singleton-side-input-empty, spanner-client-closed,
  spanner-null-read, tensor-still-on-gpu, tensor-type-wrong, tensorflow-graph-not-shared, tensors-on-two-devices,
  text-decoded-twice, timestamp-of-wrong-type, timestamp-out-of-range, timestamp-without-zone, udf-returns-object,
  value-not-hashable, wait-on-template, watermark-moved-back, window-missing-in-context, wrapper-emitted-as-element]
update-incompatible: [update-coder-changed, update-stage-changed, update-steps-missing]
user-exception: [client-shut-down, collection-changed-in-loop, dofn-attribute-unset, file-used-after-close,
  format-argument-wrong, global-window-has-no-dates, java-cast-wrong, java-collection-immutable, java-element-absent,
  java-field-unset, java-index-out-of-bounds, java-null-value, java-number-cast, python-index-out-of-range,
  python-key-missing, python-value-is-none, regex-invalid, unpacking-count-wrong, user-line-failed,
  variable-unassigned]
worker-settings-invalid: [accelerator-needs-machine-type, accelerator-not-in-zone, accelerator-option-missing,
  disk-smaller-than-image, disk-type-malformed, disk-type-unsuitable, label-invalid, machine-type-unknown,
  reservation-not-found, zone-invalid]
wrong-architecture: [go-binary-wrong-platform]

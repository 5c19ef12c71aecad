batch-go-nil-map:
  verdict: diagnosed
  findings:
  - rule: go-nil-map
    category: user-code
    title: The Go code writes to a nil map at main.(*countFn).ProcessElement (pipelines.go:115)
    fix: Create the map with make() in the DoFn's Setup method, before it is used at main.(*countFn).ProcessElement (pipelines.go:115). Unexported fields that were set at launch do not reach workers.
batch-healthy:
  verdict: healthy
batch-healthy-after-retry:
  verdict: healthy
batch-java-header-parsed:
  verdict: diagnosed
  findings:
  - rule: number-unparsable
    category: data
    title: "Text that is not a number is parsed as one: NumberFormatException: For input string: \"quantity\""
    fix: Skip the header line and handle empty values before converting at Stock$ParseFn.processElement (Stock.java:37), in step Parse, and catch the error there to send other bad records to a dead-letter output.
batch-key-missing:
  verdict: diagnosed
  findings:
  - rule: python-key-missing
    category: user-code
    title: A dict has no key coupon, at <lambda> (main.py:5)
    fix: Read it with .get("coupon") and a default at <lambda> (main.py:5), in step Coupon, or send records that lack it to a dead-letter output. If every record fails, correct the key's spelling or case.
batch-logs-missing:
  verdict: inconclusive
  findings:
  - rule: work-item-failed
    category: unknown
    title: A work item failed four times, and the logs do not say why
    fix: "Find the worker error that repeats four times before this message. If there is none, the workers probably ran out of memory: try a highmem --machine_type."
batch-own-exception-after-lull:
  verdict: diagnosed
  findings:
  - rule: user-exception
    category: user-code
    title: "RuntimeError in approve (main.py:6): customer is not authorized for credit"
    fix: Your own code raises this at approve (main.py:6). Correct the input that fails its check, or the check if the input is valid. To carry on past such records, catch it and send them to a dead-letter output.
launch-go-output-count:
  verdict: diagnosed
  findings:
  - rule: go-output-count-wrong
    category: graph
    title: main.show has 0 outputs, which does not suit the ParDo that is used
    fix: "Call beam.ParDo0 at main.init.func4 (pipelines.go:24): ParDo0 is for no output, ParDo for one, ParDo2 for two."
launch-java-not-serializable:
  verdict: diagnosed
  findings:
  - rule: not-serializable
    category: graph
    title: com.example.shop.Receipts$SendFn cannot be serialised, as it holds com.example.shop.MailClient
    fix: Mark the field that holds com.example.shop.MailClient transient and create it in the DoFn's @Setup method. If that is the enclosing class, make the DoFn or lambda a static nested class.
launch-type-hint:
  verdict: diagnosed
  findings:
  - rule: type-hint-violated
    category: graph
    title: Step Double takes int, and is given str
    fix: "Make the step before Double emit int: convert the elements with a beam.Map, or correct that step's return annotation or with_output_types."
launch-yaml-language:
  verdict: diagnosed
  findings:
  - rule: yaml-language-missing
    category: graph
    title: A YAML expression has no language, or names an unknown field
    fix: "Add language: python to the transform's config. If the expression is only a field's name, spell it as in the input."
stream-bad-record:
  verdict: diagnosed
  findings:
  - rule: json-record-empty
    category: data
    title: A record is empty, or is not JSON at all
    fix: Skip blank and header lines before parsing in step Parse, and catch the parse error there to send other text that is not JSON to a dead-letter output.
stream-healthy:
  verdict: healthy
stream-java-field-absent:
  verdict: diagnosed
  findings:
  - rule: java-record-field-null
    category: data
    title: A record lacks a field that the code reads at Baskets$PriceFn.processElement (Baskets.java:64)
    fix: Check the result of get() for null at Baskets$PriceFn.processElement (Baskets.java:64), in step Price, and use a default or send the record to a dead-letter output. A TableRow leaves out NULL columns.
stream-stalled-silently:
  verdict: diagnosed
  findings:
  - rule: pipeline-stuck
    category: slow-step
    title: Stuck since 04:20 UTC
    fix: Look in the step for a call that hangs or an element that is retried for ever. Give outside calls a timeout, and send bad elements to a dead-letter queue.
stream-update-refused:
  verdict: diagnosed
  findings:
  - rule: update-steps-missing
    category: graph
    title: "The update lacks steps of the running job: Count/GroupByKey"
    fix: Update again with --transform_name_mapping, a JSON object that maps each old step name to its new one, or to "" if it was removed. The old job is still running.

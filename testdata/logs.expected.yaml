go-bundle-emitters.log:
  verdict: diagnosed
  findings:
  - rule: go-bundle-method-mismatch
    category: graph
    title: FinishBundle lacks the emitters or side inputs of ProcessElement
    fix: Give FinishBundle the same side input and emit parameters as ProcessElement, in the same order, even if it does not use them.
go-dofn-by-value.log:
  verdict: diagnosed
  findings:
  - rule: go-dofn-passed-by-value
    category: graph
    title: main.upperFn is passed by value, and its methods need a pointer
    fix: Put & before the struct that is passed to ParDo at main.init.func3 (pipelines.go:22).
go-filesystem-not-imported.log:
  verdict: diagnosed
  findings:
  - rule: filesystem-not-imported
    category: dependency
    title: The Go program has not registered the default file system
    fix: Add a blank import of the file system's package, github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem/local.
go-flatten-types.log:
  verdict: diagnosed
  findings:
  - rule: go-flatten-types-differ
    category: graph
    title: "Flatten is given PCollections of different types: string and int"
    fix: Convert the inputs to one element type with a ParDo before the Flatten at main.init.func6 (pipelines.go:28).
go-group-without-key.log:
  verdict: diagnosed
  findings:
  - rule: grouping-needs-pairs
    category: graph
    title: A step that groups by key is not given key-value pairs, at main.init.func5 (pipelines.go:26)
    fix: Put a ParDo that returns or emits two values, the key and the element, before the grouping at main.init.func5 (pipelines.go:26).
go-header-parsed.log:
  verdict: diagnosed
  findings:
  - rule: go-number-unparsable
    category: data
    title: "Text that is not a number is parsed as one: \"amount\""
    fix: Skip the header line and handle empty values before calling strconv, and emit other bad records to a dead-letter output in place of returning the error.
go-input-type.log:
  verdict: diagnosed
  findings:
  - rule: go-input-type-wrong
    category: graph
    title: main.double takes int, and is given string
    fix: Change the element parameter of main.double to string, or convert the elements first. A KV input takes two parameters, and a grouped one a key and func(*V) bool.
go-json-type.log:
  verdict: diagnosed
  findings:
  - rule: go-json-type-wrong
    category: data
    title: JSON has a value of type string where Go expects int, in order.ID
    fix: Change the type of order.ID to fit a JSON string, or use json.Number or the ",string" tag, and emit records that still fail to a dead-letter output.
go-nil-map.log:
  verdict: diagnosed
  findings:
  - rule: go-nil-map
    category: user-code
    title: The Go code writes to a nil map at main.(*countFn).ProcessElement (pipelines.go:115)
    fix: Create the map with make() in the DoFn's Setup method, before it is used at main.(*countFn).ProcessElement (pipelines.go:115). Unexported fields that were set at launch do not reach workers.
go-nil-pointer.log:
  verdict: diagnosed
  findings:
  - rule: go-nil-pointer
    category: user-code
    title: The Go code uses a nil pointer at main.city (pipelines.go:92)
    fix: "Check the pointer for nil at main.city (pipelines.go:92). If it is a client or another field of the DoFn, create it in Setup: unexported fields and globals set in main do not reach workers."
go-no-process-element.log:
  verdict: diagnosed
  findings:
  - rule: go-process-element-missing
    category: graph
    title: main.trimFn has no ProcessElement method
    fix: Name the method of main.trimFn exactly ProcessElement, and pass ParDo a pointer to the struct.
go-output-count.log:
  verdict: diagnosed
  findings:
  - rule: go-output-count-wrong
    category: graph
    title: main.show has 0 outputs, which does not suit the ParDo that is used
    fix: "Call beam.ParDo0 at main.init.func4 (pipelines.go:24): ParDo0 is for no output, ParDo for one, ParDo2 for two."
go-parameter-order.log:
  verdict: diagnosed
  findings:
  - rule: go-parameter-order-wrong
    category: graph
    title: A DoFn's parameters or results are in the wrong order
    fix: Order the parameters as context, pane, window, event time, element, side inputs, emitters, and return any error last.
go-short-line.log:
  verdict: diagnosed
  findings:
  - rule: go-index-out-of-range
    category: user-code
    title: "The Go code reads past the end of a slice at main.thirdColumn (pipelines.go:66): runtime error: index out of range [2] with length 2"
    fix: Check len() before indexing at main.thirdColumn (pipelines.go:66), and emit records that are too short to a dead-letter output.
go-singleton-side-input.log:
  verdict: diagnosed
  findings:
  - rule: go-singleton-side-input-invalid
    category: user-code
    title: "A side input that is read as one value has none, or several: got 2 values, want one value for Singleton side input of type int"
    fix: Take the side input as an iterator, func(*T) bool, or reduce it to one value with beam.Combine first.
go-state-without-key.log:
  verdict: diagnosed
  findings:
  - rule: state-needs-key
    category: graph
    title: A DoFn with state or timers is given elements that have no key
    fix: Key the elements before the stateful DoFn at main.init.func9 (pipelines.go:35), as with beam.AddFixedKey, and give ProcessElement a key and a value parameter.
go-sum-of-strings.log:
  verdict: diagnosed
  findings:
  - rule: go-number-expected
    category: graph
    title: A stats transform is given string elements in place of numbers
    fix: Convert the elements to int or float64 with a ParDo before the transform at main.init.func11 (pipelines.go:40), or use its PerKey form for KVs.
go-time-layout.log:
  verdict: diagnosed
  findings:
  - rule: go-time-layout-wrong
    category: data
    title: A time does not fit the layout "2006-01-02T15:04:05Z07:00"
    fix: "Give time.Parse a layout that fits the value, written with Go's reference time: time.DateOnly for 2006-01-02, time.RFC3339 for a full timestamp."
go-type-assertion.log:
  verdict: diagnosed
  findings:
  - rule: go-type-assertion-failed
    category: user-code
    title: A type assertion expects int, and the value is float64
    fix: Assert float64 and convert it at main.quantity (pipelines.go:79), using the v, ok := x.(T) form. JSON numbers decode as float64, and missing keys as nil.
python-accumulation-mode-missing.log:
  verdict: diagnosed
  findings:
  - rule: accumulation-mode-missing
    category: graph
    title: A trigger is set with no accumulation mode
    fix: Pass accumulation_mode=trigger.AccumulationMode.DISCARDING, or ACCUMULATING, to WindowInto at <module> (main.py:6).
python-argument-required.log:
  verdict: diagnosed
  findings:
  - rule: option-missing
    category: options
    title: Required option --run_date is missing
    fix: Pass --run_date at launch. A Flex Template takes it under --parameters, and a classic template needs it when it is built, unless it is a ValueProvider.
python-builtin-parses-header.log:
  verdict: diagnosed
  findings:
  - rule: python-number-unparsable
    category: data
    title: "Text that is not a number is parsed as one: ValueError: invalid literal for int() with base 10: 'amount'"
    fix: Skip the header (skip_header_lines=1) and handle empty values before converting at step Amount, and catch ValueError there to send other bad records to a dead-letter output.
python-bytes-not-decoded.log:
  verdict: diagnosed
  findings:
  - rule: bytes-and-text-mixed
    category: user-code
    title: "Bytes and text are mixed at <lambda> (main.py:5): a bytes-like object is required, not 'str'"
    fix: Call .decode("utf-8") on bytes before treating them as text at <lambda> (main.py:5), in step Split, and .encode("utf-8") on text before hashing it or writing it to a binary file or message.
python-combine-changes-type.log:
  verdict: diagnosed
  findings:
  - rule: combine-function-not-repeatable
    category: user-code
    title: "A combining function fails on its own partial results: 'int' object is not subscriptable"
    fix: Make the function at <genexpr> (main.py:6) return the type that it takes, as Beam calls it again on its own results, or write a beam.CombineFn with a separate accumulator.
python-combine-default-in-window.log:
  verdict: diagnosed
  findings:
  - rule: combine-default-in-window
    category: graph
    title: A global combine with a default value is applied to windowed data
    fix: Add .without_defaults() to the global combine at <module> (main.py:6). For a count, use beam.CombineGlobally(beam.combiners.CountCombineFn()).without_defaults().
python-combine-values-ungrouped.log:
  verdict: diagnosed
  findings:
  - rule: combine-values-not-grouped
    category: graph
    title: CombineValues is given values that have not been grouped
    fix: Use beam.CombinePerKey(fn) in place of CombineValues, which works only on the output of GroupByKey.
python-combinefn-class-not-instance.log:
  verdict: diagnosed
  findings:
  - rule: class-not-instantiated
    category: graph
    title: A class is given to Beam in place of an instance, at <module> (main.py:5)
    fix: Put brackets after the CombineFn, window or trigger class at <module> (main.py:5), as in CombinePerKey(MyCombineFn()), FixedWindows(60) or AfterWatermark().
python-combinefn-incomplete.log:
  verdict: diagnosed
  findings:
  - rule: beam-method-not-implemented
    category: user-code
    title: A DoFn, CombineFn or PTransform lacks its merge_accumulators method
    fix: Define merge_accumulators in your class, with exactly that name and indented inside the class.
python-connection-in-constructor.log:
  verdict: diagnosed
  findings:
  - rule: object-not-picklable
    category: graph
    title: "An object in the pipeline cannot be pickled: sqlite3.Connection"
    fix: Create clients, connections and locks, and whatever holds the sqlite3.Connection, in the DoFn's setup() method, not in __init__, at module level or in a variable that a lambda uses.
python-create-from-none.log:
  verdict: diagnosed
  findings:
  - rule: create-given-no-list
    category: graph
    title: "Create is given a value that is not a list: 'NoneType' object is not iterable"
    fix: "Give beam.Create a list at <module> (main.py:5): [value] for one element, or [None] to start a step once. If the value is None, the function or option that supplies it gave nothing."
python-create-from-string.log:
  verdict: diagnosed
  findings:
  - rule: create-given-string
    category: graph
    title: Create is given a string in place of a list
    fix: Wrap the string in a list, as beam.Create([value]), at <module> (main.py:5).
python-csv-header-parsed.log:
  verdict: diagnosed
  findings:
  - rule: python-number-unparsable
    category: data
    title: "Text that is not a number is parsed as one: ValueError: could not convert string to float: 'amount'"
    fix: Skip the header (skip_header_lines=1) and handle empty values before converting at amount (main.py:6), in step Amount, and catch ValueError there to send other bad records to a dead-letter output.
python-csv-quoted-comma.log:
  verdict: diagnosed
  findings:
  - rule: unpacking-count-wrong
    category: user-code
    title: "A record has another number of parts than the code unpacks at parse (main.py:6): too many values to unpack (expected 3)"
    fix: Check the number of parts before unpacking at parse (main.py:6), in step Parse, and parse CSV with csv.reader, as split(",") breaks quoted fields. A pair must be yielded from a DoFn, not returned.
python-csv-reader-given-bytes.log:
  verdict: diagnosed
  findings:
  - rule: csv-given-bytes
    category: user-code
    title: "The csv module is given bytes: Error: iterator should return strings, not bytes (the file should be opened in text mode)"
    fix: Wrap the file in io.TextIOWrapper(file, encoding="utf-8", newline="") at step Rows. Beam opens files in binary mode.
python-dataframe-not-parallel.log:
  verdict: diagnosed
  findings:
  - rule: dataframe-not-parallel
    category: graph
    title: A DataFrame operation needs all the rows on one worker
    fix: Wrap the operation at <module> (main.py:6) in "with beam.dataframe.allow_non_parallel_operations():" if the data fits one worker's memory, or aggregate after a groupby.
python-dataframe-order-sensitive.log:
  verdict: diagnosed
  findings:
  - rule: dataframe-order-needed
    category: graph
    title: Beam's DataFrames have no row order, which head needs
    fix: Replace head at <module> (main.py:6) with one that needs no order, such as nlargest(n, keep="any"), sample(n) or a groupby aggregate.
python-date-format.log:
  verdict: diagnosed
  findings:
  - rule: date-format-differs
    category: data
    title: "A date does not fit the format that the code expects: time data '2026-03-01T10:00:00.250Z' does not match format '%Y-%m-%dT%H:%M:%SZ'"
    fix: Change the format at parse (main.py:8), in step Parse to fit the value (%f for fractions of a second, %z for a zone), or use dateutil.parser.isoparse, and send values that still fail to a dead-letter output.
python-dofn-class-not-instance.log:
  verdict: diagnosed
  findings:
  - rule: pardo-needs-dofn-instance
    category: graph
    title: ParDo is not given an instance of a DoFn
    fix: Write beam.ParDo(MyDoFn()) at <module> (main.py:11), with brackets after a class that extends beam.DoFn. For a function, use beam.Map or beam.FlatMap.
python-dofn-without-pardo.log:
  verdict: diagnosed
  findings:
  - rule: label-without-transform
    category: graph
    title: "Something that is not a transform is used as a step: Split"
    fix: "Use a PTransform for the step at <module> (main.py:11): wrap a function in beam.Map(fn) and a DoFn in beam.ParDo(MyDoFn()), and call a transform class with ()."
python-duplicate-label.log:
  verdict: diagnosed
  findings:
  - rule: duplicate-label
    category: graph
    title: Two transforms have the same label, Keep country
    fix: Give each use of the transform at <module> (main.py:7) its own label, as pcollection | "Write %s" % name >> transform, with the loop's variable in it if there is one.
python-environment-variable.log:
  verdict: diagnosed
  findings:
  - rule: environment-variable-missing
    category: options
    title: The environment variable ORDERS_API_URL is not set
    fix: Pass ORDERS_API_URL as a pipeline option and hand it to the DoFn's constructor, or set it with ENV in the image. The launching shell's variables reach neither launcher nor workers.
python-epoch-milliseconds.log:
  verdict: diagnosed
  findings:
  - rule: epoch-in-milliseconds
    category: data
    title: "A time in milliseconds or finer is read as seconds: ValueError: year 58133 is out of range"
    fix: Divide the value by 1000 (by 1000000 for microseconds) before datetime.fromtimestamp at <lambda> (main.py:7), in step Time.
python-expand-missing.log:
  verdict: diagnosed
  findings:
  - rule: beam-method-not-implemented
    category: user-code
    title: A DoFn, CombineFn or PTransform lacks its expand method
    fix: Define expand in your class, with exactly that name and indented inside the class.
python-expand-returns-nothing.log:
  verdict: diagnosed
  findings:
  - rule: step-applied-to-none
    category: graph
    title: A transform is applied to None in place of a PCollection
    fix: Return the resulting PCollection from the expand() method or helper function that comes before <module> (main.py:11).
python-finish-bundle-other-window.log:
  verdict: diagnosed
  findings:
  - rule: element-in-other-window
    category: user-code
    title: "An element is emitted in a window that its PCollection does not have: TypeError: Cannot convert GlobalWindow to apache_beam.utils.windowed_value._IntervalWindowBase"
    fix: "Apply beam.WindowInto(GlobalWindows()) (Java: Window.into(new GlobalWindows())) before the sink or step that emits in the global window. If your own finish_bundle emits, give each value its element's window."
python-finish-bundle-plain-value.log:
  verdict: diagnosed
  findings:
  - rule: finish-bundle-output-unwindowed
    category: user-code
    title: finish_bundle yields a value with no window
    fix: Yield WindowedValue(value, timestamp, [window]) from finish_bundle, or GlobalWindows.windowed_value(value) in the global window. To batch elements, beam.BatchElements does this for you.
python-flatten-one-pcollection.log:
  verdict: diagnosed
  findings:
  - rule: flatten-input-invalid
    category: graph
    title: Flatten is not given a flat tuple of PCollections
    fix: "Write (first, second) | beam.Flatten() at <module> (main.py:5) to merge PCollections. To unpack the lists inside one PCollection, use beam.FlatMap(lambda items: items)."
python-generator-as-element.log:
  verdict: diagnosed
  findings:
  - rule: generator-emitted
    category: user-code
    title: A step emits a value of type generator as an element
    fix: Use beam.FlatMap in place of beam.Map for a function that yields, in step Words, or wrap the value in list(...).
python-global-window-start.log:
  verdict: diagnosed
  findings:
  - rule: global-window-has-no-dates
    category: user-code
    title: The code reads the start or end of the global window, which is no date
    fix: Give the elements real timestamps, and apply beam.WindowInto(window.FixedWindows(...)) before step Start.
python-group-by-dict-field.log:
  verdict: diagnosed
  findings:
  - rule: field-name-used-on-dict
    category: user-code
    title: GroupBy or Select reads the field shop from a dict
    fix: "Convert the elements with beam.Map(lambda record: beam.Row(**record)) first, or pass a function, as GroupBy(lambda record: record[\"shop\"]). A field's name is read as an attribute."
python-group-triples.log:
  verdict: diagnosed
  findings:
  - rule: grouping-needs-pairs
    category: graph
    title: A step that groups by key is not given key-value pairs, at <module> (main.py:10)
    fix: "Emit (key, value) tuples before the grouping at <module> (main.py:10), as with beam.Map(lambda e: (e[\"id\"], e)), hinted as Tuple[K, V]. A DoFn must yield the pair, not return it."
python-group-without-key.log:
  verdict: diagnosed
  findings:
  - rule: grouping-needs-pairs
    category: graph
    title: A step that groups by key is not given key-value pairs, at <module> (main.py:5)
    fix: "Emit (key, value) tuples before the grouping at <module> (main.py:5), as with beam.Map(lambda e: (e[\"id\"], e)), hinted as Tuple[K, V]. A DoFn must yield the pair, not return it."
python-hint-disagrees-with-value.log:
  verdict: diagnosed
  findings:
  - rule: value-disagrees-with-hint
    category: user-code
    title: "A step emits a value that is not of its declared type: 'NoneType' object has no attribute 'encode'"
    fix: Make step Coupon return its declared type (encode() text for bytes, str() or int() a number), or correct its type hint or with_output_types, with Optional[...] if it can be None.
python-inference-wrong-features.log:
  verdict: diagnosed
  findings:
  - rule: model-input-shape-wrong
    category: data
    title: "The model is given examples of the wrong shape: X has 2 features, but LinearRegression is expecting 3 features as input."
    fix: Give each example the shape and features that the model was trained on, 3 in place of 2, in the step before inference. RunInference adds the batch dimension itself.
python-integer-too-large.log:
  verdict: diagnosed
  findings:
  - rule: integer-too-large-for-coder
    category: user-code
    title: "An integer does not fit the 64 bits of Beam's coder: OverflowError: Python int too large to convert to C long"
    fix: Emit the number as a string in step Id, or remove the int type hint so that Beam uses its general coder.
python-iterate-pcollection.log:
  verdict: diagnosed
  findings:
  - rule: pcollection-used-as-list
    category: graph
    title: A PCollection is used as if it held its elements, at <module> (main.py:5)
    fix: Move that code at <module> (main.py:5) into a beam.Map or DoFn, and pass the PCollection in as a side input with beam.pvalue.AsList, AsDict or AsSingleton. It holds no data while the pipeline is built.
python-join-without-keys.log:
  verdict: diagnosed
  findings:
  - rule: join-given-other-elements
    category: user-code
    title: CoGroupByKey, or another step that needs key-value pairs, is given other elements
    fix: "Map every input to (key, value) tuples before step Join/CoGroupByKeyImpl/Tag[orders], as with beam.Map(lambda e: (e[\"id\"], e))."
python-json-blank-line.log:
  verdict: diagnosed
  findings:
  - rule: json-record-empty
    category: data
    title: A record is empty, or is not JSON at all
    fix: Skip blank and header lines before parsing in step Parse, and catch the parse error there to send other text that is not JSON to a dead-letter output.
python-json-datetime.log:
  verdict: diagnosed
  findings:
  - rule: json-value-unwritable
    category: user-code
    title: A value of type datetime cannot be written as JSON
    fix: "Convert the datetime before it is written in step Format: isoformat() for dates, str() for Decimal, decode() for bytes, item() or tolist() for NumPy. Or pass default=str to json.dumps."
python-json-single-quotes.log:
  verdict: diagnosed
  findings:
  - rule: json-not-one-object-a-line
    category: data
    title: A record is a lone brace, or has single quotes, and so is not JSON
    fix: "Write the input with json.dumps, one object a line: str(dict) gives single quotes, and ReadFromText splits an indented file. Read such a file whole, with fileio.ReadMatches."
python-json-spans-lines.log:
  verdict: diagnosed
  findings:
  - rule: json-not-one-object-a-line
    category: data
    title: A record is a lone brace, or has single quotes, and so is not JSON
    fix: "Write the input with json.dumps, one object a line: str(dict) gives single quotes, and ReadFromText splits an indented file. Read such a file whole, with fileio.ReadMatches."
python-key-missing.log:
  verdict: diagnosed
  findings:
  - rule: python-key-missing
    category: user-code
    title: A dict has no key coupon, at <lambda> (main.py:5)
    fix: Read it with .get("coupon") and a default at <lambda> (main.py:5), in step Coupon, or send records that lack it to a dead-letter output. If every record fails, correct the key's spelling or case.
python-key-not-deterministic.log:
  verdict: diagnosed
  findings:
  - rule: key-not-deterministic
    category: user-code
    title: A key of type __main__.Customer cannot be encoded deterministically
    fix: Key by a string, a number, a tuple of those, a NamedTuple or a frozen dataclass in place of __main__.Customer, or register a deterministic coder for the key's class.
python-label-after-transform.log:
  verdict: diagnosed
  findings:
  - rule: label-misplaced
    category: graph
    title: The >> operator does not follow a label, at <module> (main.py:5)
    fix: Write each step as pcollection | "Label" >> Transform() at <module> (main.py:5). The label comes first, and steps are joined with |, never with >>.
python-label-on-function.log:
  verdict: diagnosed
  findings:
  - rule: label-without-transform
    category: graph
    title: "Something that is not a transform is used as a step: function"
    fix: "Use a PTransform for the step at <module> (main.py:5): wrap a function in beam.Map(fn) and a DoFn in beam.ParDo(MyDoFn()), and call a transform class with ()."
python-label-without-transform.log:
  verdict: diagnosed
  findings:
  - rule: transform-expected
    category: graph
    title: "Something that is not a transform is applied with the pipe operator: Double"
    fix: "Write each step as pcollection | \"Label\" >> Transform() at <module> (main.py:5): >> after the label, brackets after the class, and beam.Map or beam.ParDo round a function or DoFn."
python-len-of-pcollection.log:
  verdict: diagnosed
  findings:
  - rule: pcollection-used-as-list
    category: graph
    title: A PCollection is used as if it held its elements, at <module> (main.py:5)
    fix: Move that code at <module> (main.py:5) into a beam.Map or DoFn, and pass the PCollection in as a side input with beam.pvalue.AsList, AsDict or AsSingleton. It holds no data while the pipeline is built.
python-local-file.log:
  verdict: diagnosed
  findings:
  - rule: local-file-not-on-workers
    category: not-found
    title: The workers have no local file rates.csv
    fix: Put rates.csv in Cloud Storage and read it with FileSystems.open at rate (main.py:6), or ship it in your package or worker image. Files on the launching machine do not reach workers.
python-map-given-dofn.log:
  verdict: diagnosed
  findings:
  - rule: map-needs-function
    category: graph
    title: Map is given something that is not a function
    fix: Pass Map the function itself at <module> (main.py:11), without calling it, and its extra arguments after it. Apply a DoFn with beam.ParDo(MyDoFn()).
python-map-on-pipeline.log:
  verdict: diagnosed
  findings:
  - rule: source-missing
    category: graph
    title: A transform is applied to the pipeline itself, with no input
    fix: Start the branch at <module> (main.py:5) with a source, such as beam.Create([...]) or a Read, and apply the transform to its result, not to the pipeline object.
python-max-of-nothing.log:
  verdict: diagnosed
  findings:
  - rule: sequence-empty
    category: user-code
    title: "The code takes a value from an empty sequence: ValueError: max() arg is an empty sequence"
    fix: Pass a default at step Max/InjectDefault, as max(values, default=None) or next(rows, None). For a global combine, add .without_defaults(), as it runs on empty input too.
python-naive-and-aware.log:
  verdict: diagnosed
  findings:
  - rule: naive-and-aware-times
    category: user-code
    title: "A time with a zone is compared with one that has none: TypeError: can't compare offset-naive and offset-aware datetimes"
    fix: "Give both a zone at is_past (main.py:8), in step Past: datetime.now(timezone.utc) for the present, and value.replace(tzinfo=timezone.utc) for one parsed without."
python-no-schema.log:
  verdict: diagnosed
  findings:
  - rule: schema-missing
    category: graph
    title: A transform that needs a schema is given a PCollection with none
    fix: Emit beam.Row(field=...) before the transform at <module> (main.py:6), or a NamedTuple declared with .with_output_types(MyRow) and registered with RowCoder.
python-none-from-map.log:
  verdict: diagnosed
  findings:
  - rule: python-value-is-none
    category: user-code
    title: "The code uses a value that is None at <lambda> (main.py:11): 'NoneType' object has no attribute 'get'"
    fix: "Check for None at <lambda> (main.py:11), in step Id, or filter it out before. A Map whose function returns nothing emits None: use FlatMap and yield only good records."
python-option-declared-twice.log:
  verdict: diagnosed
  findings:
  - rule: option-declared-twice
    category: options
    title: The option --project is declared twice
    fix: Declare --project once. Beam loads every imported PipelineOptions subclass, so remove or rename the second, and read Beam's own options through view_as().
python-option-without-view.log:
  verdict: diagnosed
  findings:
  - rule: option-read-without-view
    category: options
    title: The options object has no option input
    fix: Read it through the class that declares it, as options.view_as(YourOptions).input, at <module> (main.py:6), and declare it there in _add_argparse_args.
python-own-exception.log:
  verdict: diagnosed
  findings:
  - rule: user-exception
    category: user-code
    title: "RuntimeError in approve (main.py:6): customer is not authorized for credit"
    fix: Your own code raises this at approve (main.py:6). Correct the input that fails its check, or the check if the input is valid. To carry on past such records, catch it and send them to a dead-letter output.
python-pair-as-two-arguments.log:
  verdict: diagnosed
  findings:
  - rule: function-arguments-missing
    category: user-code
    title: Beam calls describe with one element, and it also needs 'count'
    fix: Use beam.MapTuple to unpack a tuple into the parameters of describe, or pass 'count' after the function, as beam.Map(fn, value) or beam.ParDo(MyDoFn(), value).
python-pair-returned.log:
  verdict: diagnosed
  findings:
  - rule: grouping-needs-pairs
    category: graph
    title: A step that groups by key is not given key-value pairs, at <module> (main.py:11)
    fix: "Emit (key, value) tuples before the grouping at <module> (main.py:11), as with beam.Map(lambda e: (e[\"id\"], e)), hinted as Tuple[K, V]. A DoFn must yield the pair, not return it."
python-pandas-truth-value.log:
  verdict: diagnosed
  findings:
  - rule: array-truth-ambiguous
    category: user-code
    title: A Series, DataFrame or array is used as one true or false value at large (main.py:8)
    fix: Use .any(), .all() or .empty at large (main.py:8), in step Large, and combine conditions with & or |. In a DoFn, yield a DataFrame in place of returning it.
python-parse-args-strict.log:
  verdict: diagnosed
  findings:
  - rule: arguments-unrecognized
    category: options
    title: The program's argument parser rejects --runner
    fix: Call parser.parse_known_args() in place of parse_args(), and pass the remaining arguments to PipelineOptions.
python-partition-count-not-taken.log:
  verdict: diagnosed
  findings:
  - rule: partition-function-arguments
    category: user-code
    title: A partition function lacks the parameter for the number of partitions
    fix: "Define the function as fn(element, num_partitions), followed by any extra arguments, and return an index from 0 to num_partitions - 1."
python-partition-out-of-range.log:
  verdict: diagnosed
  findings:
  - rule: partition-out-of-range
    category: user-code
    title: "A partition function returns a partition that does not exist: PartitionFn specified out-of-bounds partition index: 5 not in [0, 3)"
    fix: Return an integer from 0 to one less than the number of partitions for every element, with a last partition for those that fit no other.
python-pipeline-captured.log:
  verdict: diagnosed
  findings:
  - rule: pcollection-pickled
    category: graph
    title: A function on the workers refers to a PCollection
    fix: Pass the PCollection to step Enrich as a side input, as beam.Map(fn, beam.pvalue.AsList(other)), in place of using it from the enclosing scope or the DoFn's constructor.
python-process-hint-not-iterable.log:
  verdict: diagnosed
  findings:
  - rule: process-hint-not-iterable
    category: graph
    title: A DoFn's or FlatMap's return annotation is not an iterable, at <module> (main.py:11)
    fix: Annotate process() or the FlatMap function as returning Iterable[T], not T.
python-process-missing.log:
  verdict: diagnosed
  findings:
  - rule: beam-method-not-implemented
    category: user-code
    title: A DoFn, CombineFn or PTransform lacks its process method
    fix: Define process in your class for step Parse, with exactly that name and indented inside the class.
python-process-returns-dict.log:
  verdict: diagnosed
  findings:
  - rule: element-is-text
    category: user-code
    title: A string is used as if it were a dict at <lambda> (main.py:11)
    fix: "Parse the element with json.loads before step Id. If a DoFn or FlatMap before it returns a dict, yield the dict instead: returning it emits its keys."
python-process-returns-value.log:
  verdict: diagnosed
  findings:
  - rule: dofn-result-not-iterable
    category: user-code
    title: A DoFn returns a value of type int in place of yielding it
    fix: Write yield value in place of return value in the process() of step Length, or use beam.Map in place of ParDo or FlatMap for a function that returns one element.
python-process-without-self.log:
  verdict: diagnosed
  findings:
  - rule: function-arguments-extra
    category: user-code
    title: Beam passes Parse.process more arguments than it takes
    fix: "Give Parse.process a parameter for the element and one for each side input or extra argument, after self in a method: def process(self, element)."
python-restriction-not-claimed.log:
  verdict: diagnosed
  findings:
  - rule: restriction-not-claimed
    category: user-code
    title: "A splittable DoFn returns before it has claimed its whole range: ValueError: OffsetRestrictionTracker is not done since work in range [0, 10) has not been claimed."
    fix: Call try_claim until it returns False, claiming the range's end when the data runs out, or call defer_remainder() to go on later.
python-row-as-dict.log:
  verdict: diagnosed
  findings:
  - rule: element-is-tuple
    category: user-code
    title: A tuple or Row is used as if it were a dict or text at <lambda> (main.py:5)
    fix: "Read a Row's fields as attributes, row.name, at <lambda> (main.py:5), in step Total. After a grouping the element is a (key, values) pair: unpack it first, or use beam.MapTuple."
python-row-field-wrong-type.log:
  verdict: diagnosed
  findings:
  - rule: value-disagrees-with-hint
    category: user-code
    title: "A step emits a value that is not of its declared type: an integer is required"
    fix: Make step Order return its declared type (encode() text for bytes, str() or int() a number), or correct its type hint or with_output_types, with Optional[...] if it can be None.
python-row-null-field.log:
  verdict: diagnosed
  findings:
  - rule: schema-field-null
    category: data
    title: Field coupon is null, and its schema does not allow that
    fix: Declare coupon as nullable (Optional[...] in Python, addNullableField or @Nullable in Java), or fill in a default before the row is emitted.
python-runner-misspelt.log:
  verdict: diagnosed
  findings:
  - rule: runner-misspelt
    category: options
    title: Beam knows no runner named DirectRuner
    fix: Pass --runner=DataflowRunner, with no quotes or spaces. Old names such as BlockingDataflowPipelineRunner are gone.
python-runtime-value-as-string.log:
  verdict: diagnosed
  findings:
  - rule: value-provider-used-as-value
    category: options
    title: A ValueProvider is used as if it were its value, at <module> (main.py:13)
    fix: Call .get() on the ValueProvider inside a DoFn, or derive the value with NestedValueProvider. Where a transform takes only plain values, use add_argument and a Flex Template.
python-runtime-value-read-early.log:
  verdict: diagnosed
  findings:
  - rule: runtime-value-read-early
    category: options
    title: Runtime parameter run_date (a ValueProvider) is read while the pipeline is built, at <module> (main.py:13)
    fix: Pass the ValueProvider itself to the transform or DoFn at <module> (main.py:13), and call get() only in the process method. If the transform takes none, or the value shapes the graph, use a Flex Template with a plain option.
python-set-of-dicts.log:
  verdict: diagnosed
  findings:
  - rule: value-not-hashable
    category: user-code
    title: A value of type dict is used as a key or set member
    fix: Use a tuple, or json.dumps(value, sort_keys=True), in place of the dict as the key at step Set/Set/KeyWithVoid.
python-settings-file-absent.log:
  verdict: diagnosed
  findings:
  - rule: ini-section-missing
    category: not-found
    title: The settings have no section orders, probably as their file was not found
    fix: Ship the .ini file in your package or image and open it by its absolute path at <module> (main.py:10), or read it at launch and pass the values to the DoFn. ConfigParser.read skips a missing file, or a gs:// path, silently.
python-setup-misnamed.log:
  verdict: diagnosed
  findings:
  - rule: dofn-attribute-unset
    category: user-code
    title: Lookup uses self.client before it is set
    fix: Set self.client in __init__, or in setup() for a client. Beam calls only methods named exactly setup and start_bundle.
python-side-dict-without-pairs.log:
  verdict: diagnosed
  findings:
  - rule: dict-side-input-without-pairs
    category: user-code
    title: A side input that is read with AsDict does not hold key-value pairs
    fix: Map the side input's elements to (key, value) tuples before AsDict, or read it with AsList, or AsSingleton if its one element is the dict.
python-side-input-in-constructor.log:
  verdict: diagnosed
  findings:
  - rule: side-input-not-passed
    category: user-code
    title: "A side input's wrapper is used in place of its value: TypeError: 'AsDict' object is not subscriptable"
    fix: Pass the side input as an argument of the transform, as beam.ParDo(MyDoFn(), AsList(other)), and take it as a parameter of process(). Beam does not resolve it in a constructor or closure.
python-side-input-in-sessions.log:
  verdict: diagnosed
  findings:
  - rule: side-input-in-sessions
    category: graph
    title: A side input has session windows
    fix: Put the side input in fixed or global windows before making the view, or join the two inputs with CoGroupByKey.
python-side-input-unwrapped.log:
  verdict: diagnosed
  findings:
  - rule: side-input-not-wrapped
    category: graph
    title: A PCollection is passed as a side input with no view
    fix: Wrap it at <module> (main.py:6) in beam.pvalue.AsList, AsDict, AsIter or AsSingleton.
python-singleton-has-many.log:
  verdict: diagnosed
  findings:
  - rule: beam-contract-broken
    category: user-code
    title: "A side input that is read as one value has several: ValueError: PCollection of size 2 with more than one element accessed as a singleton view. First two elements encountered are \"1\", \"2\"."
    fix: Read the side input with AsList or AsIter in place of AsSingleton, or reduce it to one value with CombineGlobally. Each firing of a trigger adds a value.
python-singleton-is-empty.log:
  verdict: diagnosed
  findings:
  - rule: singleton-side-input-empty
    category: user-code
    title: A side input that is read as one value is empty
    fix: Give the view a default, with AsSingleton(pcoll, default_value=...) or View.asSingleton().withDefaultValue(...), and find out why its input had no element in this window.
python-state-without-key.log:
  verdict: diagnosed
  findings:
  - rule: state-needs-key
    category: graph
    title: A DoFn with state or timers is given elements that have no key
    fix: Emit (key, value) tuples before the stateful step at <module> (main.py:15), and hint them with .with_output_types(Tuple[K, V]).
python-sum-of-text.log:
  verdict: diagnosed
  findings:
  - rule: number-and-text-mixed
    category: user-code
    title: "A number and text are mixed at <module> (main.py:4): unsupported operand type(s) for +: 'int' and 'str'"
    fix: Convert the text with int() or float() when the record is parsed, before <module> (main.py:4), or the number with str() to join them. Fields read from text are all strings.
python-tag-undeclared.log:
  verdict: diagnosed
  findings:
  - rule: output-tag-unknown
    category: graph
    title: The output tag rejects is not declared
    fix: Add "rejects" to with_outputs(...), or read the output at <module> (main.py:6) by a tag that is listed there.
python-tagged-outputs-piped.log:
  verdict: diagnosed
  findings:
  - rule: tagged-outputs-used-whole
    category: graph
    title: The result of with_outputs() is used as one PCollection
    fix: Pick one output by its tag, as results.good or results["bad"], and apply the next step at <module> (main.py:6) to that.
python-text-not-utf8.log:
  verdict: diagnosed
  findings:
  - rule: text-not-utf8
    category: data
    title: "A text file is not UTF-8: UnicodeDecodeError: 'utf-8' codec can't decode byte 0xfc in position 3: invalid start byte"
    fix: "Convert the file to UTF-8, or name its real encoding, such as Latin-1: in a coder for ReadFromText (or BytesCoder, and decode in a Map), or in encoding= for ReadFromCsv."
python-timer-without-callback.log:
  verdict: diagnosed
  findings:
  - rule: timer-callback-missing
    category: graph
    title: A timer has no callback
    fix: Add a method for the timer to the DoFn, with @on_timer(SPEC) in Python, @OnTimer("id") in Java, or the name OnTimer in Go.
python-timestamp-as-datetime.log:
  verdict: diagnosed
  findings:
  - rule: timestamp-used-as-datetime
    category: user-code
    title: A Beam Timestamp is used as if it were a datetime at <lambda> (main.py:5)
    fix: Call to_utc_datetime() on it first at <lambda> (main.py:5), in step Day, or to_rfc3339() for text. Element timestamps and window bounds are not datetimes.
python-timestamp-in-millis.log:
  verdict: diagnosed
  findings:
  - rule: timestamp-not-a-date
    category: user-code
    title: An element's timestamp is too far off to be a date
    fix: Give TimestampedValue seconds, dividing milliseconds by 1000, and apply WindowInto before reading a window's bounds. Batch elements and the global window have no real dates.
python-timestamp-is-string.log:
  verdict: diagnosed
  findings:
  - rule: timestamp-of-wrong-type
    category: user-code
    title: "A timestamp or duration is not a number of seconds: Cannot interpret 2026-03-01T10:00:00Z <class 'str'> as Timestamp."
    fix: "Pass a number of Unix seconds at <lambda> (main.py:6): value.timestamp() for a datetime, or Timestamp.from_rfc3339(text) for a string."
python-timestamp-param-in-body.log:
  verdict: diagnosed
  findings:
  - rule: dofn-param-used-directly
    category: user-code
    title: "A placeholder such as DoFn.TimestampParam is used in place of its value: AttributeError: '_DoFnParam' object has no attribute 'to_utc_datetime'"
    fix: Declare it as a default in the signature, as process(self, element, timestamp=beam.DoFn.TimestampParam), and use that parameter at <lambda> (main.py:5). Beam fills it in only there.
python-top-without-key.log:
  verdict: diagnosed
  findings:
  - rule: elements-not-ordered
    category: user-code
    title: "Records are compared with no key to order them by: TypeError: '<' not supported between instances of 'dict' and 'dict'"
    fix: "Pass key=lambda record: ... to sorted, max or Top at step Top/ParDo(_TopPerBundle)."
python-transform-argument-misspelt.log:
  verdict: diagnosed
  findings:
  - rule: transform-argument-unknown
    category: graph
    title: A transform has no argument skip_header in this Beam release
    fix: Correct the spelling of skip_header at <module> (main.py:5), or upgrade apache-beam where the pipeline is launched to a release in which the transform has it.
python-transform-not-called.log:
  verdict: diagnosed
  findings:
  - rule: transform-expected
    category: graph
    title: "Something that is not a transform is applied with the pipe operator: <class 'apache_beam.transforms.core.GroupByKey'>"
    fix: "Write each step as pcollection | \"Label\" >> Transform() at <module> (main.py:5): >> after the label, brackets after the class, and beam.Map or beam.ParDo round a function or DoFn."
python-type-hint-input.log:
  verdict: diagnosed
  findings:
  - rule: type-hint-violated
    category: graph
    title: Step Double takes int, and is given str
    fix: "Make the step before Double emit int: convert the elements with a beam.Map, or correct that step's return annotation or with_output_types."
python-unbounded-global-group.log:
  verdict: diagnosed
  findings:
  - rule: unbounded-without-window
    category: graph
    title: A stream is grouped in the global window, with no trigger
    fix: "Apply beam.WindowInto(window.FixedWindows(60)) before the step that groups, at <module> (main.py:6). File sinks such as WriteToText group too: for a stream, use fileio.WriteToFiles."
python-unsafe-trigger.log:
  verdict: diagnosed
  findings:
  - rule: trigger-unsafe
    category: graph
    title: A trigger finishes, and would drop the data that comes after
    fix: "Wrap the trigger in Repeatedly(...) (Java: Repeatedly.forever(...)), or use AfterWatermark with early and late firings."
python-window-size-is-text.log:
  verdict: diagnosed
  findings:
  - rule: window-size-not-a-number
    category: graph
    title: "A window's size is not a number of seconds: '<=' not supported between instances of 'str' and 'int'"
    fix: "Give the window at <module> (main.py:5) a number of seconds: declare its option with type=int and a default, or call total_seconds() on a timedelta."
yaml-combine-function-unknown.log:
  verdict: diagnosed
  findings:
  - rule: yaml-combine-function-unknown
    category: graph
    title: A Combine names an unknown function, in "Combine" at line 8
    fix: "Use sum, max, min, all, any, mean, count, group or concat in \"Combine\" at line 8, or set language: python and give a CombineFn's full name."
yaml-config-key-wrong.log:
  verdict: diagnosed
  findings:
  - rule: yaml-parameter-unknown
    category: graph
    title: A YAML transform has no parameter file
    fix: Rename or remove file in the config of "ReadFromText" at line 5. Each transform's parameters are listed at https://beam.apache.org/releases/yamldoc/current/.
yaml-config-not-nested.log:
  verdict: diagnosed
  findings:
  - rule: yaml-key-misplaced
    category: graph
    title: The YAML pipeline has the key path where none such is allowed
    fix: Indent path, near line 5, under the transform's config:, or correct its spelling.
yaml-error-output-unused.log:
  verdict: diagnosed
  findings:
  - rule: yaml-error-output-unused
    category: graph
    title: Nothing reads a YAML transform's error output
    fix: "Add a transform, such as WriteToJson, with input: MapToFields.errors (in a chain, under extra_transforms), or remove error_handling."
yaml-expression-is-sql.log:
  verdict: diagnosed
  findings:
  - rule: yaml-expression-not-python
    category: graph
    title: An expression is not valid Python, in "Filter" at line 8
    fix: "Write the expression of \"Filter\" at line 8 in Python, with == to compare and lower-case \"and\" and \"or\", or set language: sql."
yaml-input-missing.log:
  verdict: diagnosed
  findings:
  - rule: yaml-input-missing
    category: graph
    title: "A YAML transform has no input: \"Filter\" at line 7"
    fix: "Add input: with the name of an earlier transform to \"Filter\" at line 7, or set type: chain on the pipeline to connect transforms in order."
yaml-language-missing.log:
  verdict: diagnosed
  findings:
  - rule: yaml-language-missing
    category: graph
    title: A YAML expression has no language, or names an unknown field
    fix: "Add language: python to the transform's config. If the expression is only a field's name, spell it as in the input."
yaml-literal-unquoted.log:
  verdict: diagnosed
  findings:
  - rule: yaml-expression-name-unknown
    category: graph
    title: A YAML expression uses paid, which is not a field of its input
    fix: "Spell paid as in the input's schema. Write literal text with inner quotes, as \"'text'\", and use callable: with an import for a module such as datetime."
yaml-unknown-input.log:
  verdict: diagnosed
  findings:
  - rule: yaml-input-unknown
    category: graph
    title: "The YAML pipeline reads from an input that it does not define: Orders"
    fix: Set the input at line 8 to the name of another transform, or to NAME.OUTPUT for one of its outputs.
yaml-unknown-transform.log:
  verdict: diagnosed
  findings:
  - rule: yaml-transform-unknown
    category: graph
    title: Beam YAML has no transform of type MapToField
    fix: Correct the spelling of MapToField, which is case-sensitive. If it is right, upgrade to a Beam release that has it, or declare it under providers.

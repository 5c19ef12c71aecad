# Dates and times that the pipeline's own code parses or compares.

- id: date-format-differs
  category: data
  confidence: high
  phase: [processing]
  thrown_by: [user, library, unknown]
  match: |
    time data [^\n]* does(?: not|n.t) match format
    unconverted data remains
    Invalid isoformat string
    Unknown (?:datetime )?string format
  title: 'A date does not fit the format that the code expects{: $message}'
  subject: $error
  fixes: >-
    Change the format{ at $place} to fit the value (%f for fractions of a second, %z for a zone), or use
    dateutil.parser.isoparse, and send values that still fail to a dead-letter output.
  fires: |
    ValueError: time data '2026-03-01T10:00:00.250Z' does not match format '%Y-%m-%dT%H:%M:%SZ'

    ValueError: unconverted data remains: .250

    ValueError: Invalid isoformat string: '03/01/2026'

    dateutil.parser._parser.ParserError: Unknown string format: soon

- id: iso-date-refused
  category: user-code
  narrows: [date-format-differs]
  phase: [processing]
  match: 'Invalid isoformat string: \W\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?Z'
  title: 'fromisoformat refuses a time that ends in Z{ at $frame}{: $message}'
  fixes: >-
    Parse it with dateutil.parser.isoparse{ at $place}, or replace the Z with +00:00 first. datetime.fromisoformat
    accepts Z only from Python 3.11.
  fires: |
    ValueError: Invalid isoformat string: '2026-03-01T10:00:00Z' [while running 'Parse']

- id: date-pattern-differs
  category: data
  confidence: high
  phase: [processing]
  exception: [DateTimeParseException, IllegalFieldValueException]
  thrown_by: [user, library, unknown]
  match: |
    Unparseable date:\s
    IllegalArgumentException: Invalid format: "
    Timestamp format must be yyyy
  title: 'A date does not fit the pattern that the code expects{: $error}'
  subject: $error
  fixes: >-
    Change the formatter's pattern{ at $place} to fit the value, with optional parts such as [.SSS] in java.time. Skip
    header lines and empty values, and send what still fails to a dead-letter output.
  fires: |
    java.time.format.DateTimeParseException: Text '2026-03-01 10:00' could not be parsed at index 10

    java.text.ParseException: Unparseable date: "03/01/2026"

    java.lang.IllegalArgumentException: Invalid format: "2026-03-01 10:00" is malformed at " 10:00"

    java.lang.IllegalArgumentException: Timestamp format must be yyyy-mm-dd hh:mm:ss[.fffffffff]

- id: date-lacks-part
  category: user-code
  confidence: high
  narrows: [date-pattern-differs]
  match: |
    Unable to obtain (?<type>\w+) from TemporalAccessor
    UnsupportedTemporalTypeException: Unsupported field
  title: A date or time lacks a part that {$type|the code} needs
  fixes: >-
    Add the zone with formatter.withZone(ZoneOffset.UTC){ at $frame}, or parse a date with no time as LocalDate and call
    atStartOfDay().
  rerun: futile
  fires: |
    java.time.DateTimeException: Unable to obtain Instant from TemporalAccessor: {},ISO resolved to 2026-03-01

    java.time.temporal.UnsupportedTemporalTypeException: Unsupported field: YearOfEra

- id: date-format-shared
  category: user-code
  confidence: high
  narrows: [number-unparsable, java-index-out-of-bounds]
  exception: [NumberFormatException, ArrayIndexOutOfBoundsException]
  match: 'NumberFormatException: (?:multiple points|empty String|For input string)'
  with: java\.text\.SimpleDateFormat\.
  title: 'Several threads share one SimpleDateFormat{: $error}'
  fixes: >-
    Replace the static SimpleDateFormat{ used at $frame} with java.time's DateTimeFormatter, which is thread-safe, or
    create one in each DoFn's @Setup.
  fires: |
    java.lang.NumberFormatException: multiple points
      at java.text.SimpleDateFormat.parse(SimpleDateFormat.java:1514)

- id: time-in-clock-gap
  category: data
  confidence: high
  exception: [NonExistentTimeError, AmbiguousTimeError]
  match: Illegal instant due to time zone offset transition
  title: 'A local time falls in a daylight-saving change{: $error}'
  fixes: >-
    Parse the value in UTC or with no zone{ at $frame}, or say how to resolve it: nonexistent= and ambiguous= in pandas,
    is_dst= in pytz.
  fires: >-
    org.joda.time.IllegalInstantException: Illegal instant due to time zone offset transition (daylight savings time
    'gap')

- id: naive-and-aware-times
  category: user-code
  confidence: high
  match: |
    offset-naive and offset-aware datetimes
    tz-naive and tz-aware
  title: 'A time with a zone is compared with one that has none{: $error}'
  fixes: >-
    Give both a zone{ at $place}: datetime.now(timezone.utc) for the present, and value.replace(tzinfo=timezone.utc) for
    one parsed without.
  rerun: futile
  fires: |
    TypeError: can't compare offset-naive and offset-aware datetimes

    TypeError: Cannot compare tz-naive and tz-aware datetime-like objects

- id: epoch-in-milliseconds
  category: data
  confidence: high
  match: |
    ValueError: year (?:\d{5,} )?is out of range
    timestamp out of range for platform time_t
    year must be in 1\.\.9999, not \d{5}
  title: 'A time in milliseconds or finer is read as seconds{: $error}'
  fixes: Divide the value by 1000 (by 1000000 for microseconds) before datetime.fromtimestamp{ at $place}.
  fires: |
    ValueError: year 58133 is out of range

    OverflowError: timestamp out of range for platform time_t

    ValueError: year is out of range

    ValueError: year must be in 1..9999, not 58133

- id: date-impossible
  category: data
  confidence: high
  narrows: [date-pattern-differs]
  phase: [processing]
  match: |
    day is out of range for month
    ValueError: month must be in 1\.\.12
    ValueError: year 0 is out of range
    DateTimeException: Invalid (?:date|value for)
  title: 'A record holds a date that does not exist{: $message}'
  fixes: >-
    Check that day and month are read in the right order{ at $place}, and turn placeholders such as 0000-00-00 into
    nulls or send them to a dead-letter output.
  fires: |
    ValueError: day is out of range for month

    ValueError: month must be in 1..12

    ValueError: year 0 is out of range

    java.time.DateTimeException: Invalid date 'FEBRUARY 30'

- id: time-zone-unknown
  category: dependency
  exception: [ZoneInfoNotFoundError]
  title: 'The workers do not know a time zone{: $message}'
  fixes: Add tzdata to the workers' requirements, and use an IANA name such as Europe/Berlin.
  fires: |
    zoneinfo._common.ZoneInfoNotFoundError: 'No time zone found with key Europe/Berlin'

- id: date-already-parsed
  category: user-code
  confidence: high
  match: strptime\(\) argument 1 must be str, not (?<type>[\w.]+)
  title: strptime is given {a value of type $type|something} that is not text
  fixes: Drop the strptime call{ at $place} for values that are already dates, as BigQuery's are, and skip None.
  rerun: futile
  fires: 'TypeError: strptime() argument 1 must be str, not datetime.datetime'

- id: date-not-parsed
  category: user-code
  confidence: high
  thrown_by: [user, unknown]
  match: \Wstr\W object has no attribute \W(?:strftime|isoformat|timestamp|year|date|tzinfo|astimezone)\W
  title: 'Text is used as if it were a date{ at $frame}{: $message}'
  fixes: Parse the text first with datetime.fromisoformat or strptime{ at $place}.
  rerun: futile
  fires: |
    AttributeError: 'str' object has no attribute 'strftime'

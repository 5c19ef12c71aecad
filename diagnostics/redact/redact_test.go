package redact_test

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// In the samples, «» surround what must be masked.
var (
	marked = regexp.MustCompile(`(?s)«.*?»`)
	marks  = strings.NewReplacer("«", "", "»", "")

	credentialSamples = []string{
		"jdbc:mysql://db:3306/shop?user=loader&password=«p@ss;w0rd»&ssl=true failed",
		"jdbc:sqlserver://db;user=sa;password={«a;b c»};encrypt=true",
		"Server=db;Pwd=«plain»;Database=shop",
		"jdbc:oracle:thin:loader/«tiger»@//db:1521/shop",
		"dial loader:«tiger»@tcp(db:3306)/shop",
		"postgres://loader:«p@ss:word»@db.internal:5432/shop",
		"mongodb+srv://loader:«ab/cd+ef»@cluster.internal/shop",
		"redis://:«opensesame»@cache:6379",
		"git+https://«0123456789abcdef0123456789»@git.internal/lib.git",
		"url=postgres%3A%2F%2Floader%3A«tiger»%40db",
		"https://storage.googleapis.com/b/o?X-Goog-Expires=60&X-Goog-Signature=«9f3a»",
		"https://store.blob.core.windows.net/c?sv=2020&sig=«abc%2Fdef»",
		"https://maps.internal/geo?key=«abcdef»&q=1",
		"Authorization: Basic «bG9hZGVyOnRpZ2Vy» was refused",
		"Cookie: «session=abc; theme=dark»\nHost: shop",
		"X-Api-Key: «abcdef»",
		"sent bearer «abc123def456»",
		"Using launch args: [/t/main.py --db_password=«tiger» --region=europe-west1 --apiToken=«abc»]",
		"Executing: python main.py --password «tiger» --project shop",
		"Executing: python main.py --client-secret='«two words»' --project shop",
		"['python', '--db_password=«two words»', '--token', '«abc»', '--zone', 'b']",
		"parameters: map[dbPassword:«tiger» region:us-east1]",
		`parameters { key: "dbPassword" value: "«tiger»" }`,
		`[{"name": "password", "value": "«tiger»"}]`,
		`{"password": "«ti\"ger»", "user": "loader"}`,
		`err="body {\"client_secret\":\"«tiger»\",\"scope\":\"all\"}"`,
		"[('password', '«tiger»'), ('user', 'loader')]",
		"sasl.jaas.config = «PlainLoginModule required username=\"u\" password=\"p\";»",
		"ssl.keystore.password = «tiger»",
		"export DB_PASS=«tiger» AWS_SECRET_ACCESS_KEY=«a/b+c»",
		"<password>«tiger»</password>",
		"password: «tiger»",
		"CREATE USER loader PASSWORD '«tiger»'",
		"curl -sS -u loader:«tiger» https://shop.internal",
		"refreshing with token: «9f8e7d6c5b4a»",
		"-----BEGIN RSA PRIVATE KEY-----«\nMIIEow\nIBAAKC\n»-----END RSA PRIVATE KEY----- is unreadable",
		"-----BEGIN PRIVATE KEY-----«\\nMIIEvQ cut off»",
		"got «ya29." + strings.Repeat("c0", 20) + "» and «AIza" + strings.Repeat("Sy", 18) + "»",
		"«AKIA" + strings.Repeat("Q7", 8) + "» «ghp_" + strings.Repeat("k9", 18) + "» «xoxb-" + strings.Repeat("12-a", 6) + "»",
		"jwt «eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln» expired",
		"--password2=«a» --DB_PASSWORD_PROD=«b» --tokenString=«c» --secret_key_base=«d» --private_key_b64=«e» --kafkaPass=«f» --github_pat=«g»",
		"MAPS_KEY=«9f8e7d6c5b4a39281706» sortKey=created_at_2024",
		"Executing: java Main --password=«two words» --zone=b --token=«two more»",
		"Using launch args: [main.py --password=«two words»]",
		"Server=db;Password=«two words»;Initial Catalog=shop",
		"HOME=/root\nDB_PASSWORD=«two words»\nAPI_TOKEN=«abc)»\nLANG=C",
		"db:\n  password: «two words»\n  private_key: |\n    «abc\n    def»\n  user: loader",
		"- name: DB_PASSWORD\n  value: «tiger»",
		"{key=dbPassword, value=«tiger»}",
		`{"passwords": {«"loader": "tiger"»}}`,
		`<name>fs.s3a.secret.key</name><value>«tiger»</value> <ws:Password Type="text">«tiger»</ws:Password>`,
		`get(url, auth=(«'loader', 'tiger'»)), HTTPBasicAuth('loader', '«tiger»'), config.withPassword("«tiger»")`,
		`os.environ['API_KEY'] = '«a»'; password: str = "«b»"; password := "«c»"; f(password=r'«d e»')`,
		`{"url": "jdbc:mysql://db?password\u003d«tiger»\u0026ssl\u003dtrue"}`,
		"{&quot;password&quot;:&quot;«tiger»&quot;} %7B%22api_key%22%3A%22«tiger»%22%7D",
		`https:\/\/loader:«tiger»@db\/shop mysql://loader:«ti'ger»@db redis://default:«12/ab»@cache:6379`,
		"mysql -u loader -p«tiger» shop; sshpass -p «tiger» ssh db; docker login -u loader -p «tiger» registry",
		"login with password «tiger123» failed. Incorrect API key provided: «abcd1234». Invalid token «9f8e7d6c5b4a39281706»",
		"https://shop.webhook.office.com/webhookb2/«a1@b2/IncomingWebhook/c3»",
		"«" + strings.Repeat("Qk9+", 16) + "»",
		"bad key -----BEGIN PRIVATE KEY-----«\nMIIEvQ»\n\tat shop.Keys.load(Keys.java:3)",
		`{"API Key": "«abc»"} Secret Key: «abcd1234» ('Authorization', '«Bearer x»')`,
		"EnvVar{Name:DB_PASSWORD,Value:«tiger» keytool -storepass «tiger»",
		"https://oauth2accesstoken:«tiger»@packages.internal/simple",
		"POST https://hooks.slack.com/services/«T0/B0/abc»",
	}

	personalSamples = []string{
		"bad record {'name': '«Vx O»', 'age': «41», 'tags': ['«a»', '«b»'], 'note': None} [while running 'Parse']",
		`{"user": {"name": "«Vx»", "born": «1984»}, "message": "«hello»", "status": "«overdrawn»"}`,
		`{"code": "«A17»", "message": "«see you at eight»"}`,
		"{'at': «datetime.date(2020, 1, 2)», 'raw': b'«abc»', 7: '«seven»'}",
		`{'name': "«O'Vx»", 'city': '«L'Isle»'}`,
		`payload "{\"name\":\"«Vx»\",\"n\":«2»}" rejected`,
		`{"name": "«Vx»", "street": "«cut off here»`,
		"{\n  \"name\": \"«Vx»\",\n  \"age\": «41»\n}\n\tat shop.Parse.run(Parse.java:3)",
		`  "street": "«1 High St»",`,
		"GenericData{classInfo=[f], {name=«Vx, Jr», age=«41»}}",
		"TableRow{name=«Vx Wy», address={city=«Ulm»}}",
		"Row(name='«Vx»', age=«41»)",
		"BeamSchema_3f(name='«Vx»', home=Address(city='«Ulm»'))",
		"Row: \nname:«Vx Wy»\nage:«41»\n",
		"Customer(name=«Vx Wy», age=«41»)",
		"{Name:«Vx Wy» Age:«41»} and map[city:«Ulm»]",
		`name: "«Vx»" age: «41» address { city: "«Ulm»" }`,
		"rejected:\nname: \"«Vx»\"\ntier: «GOLD»\naddress {\n  city: \"«Ulm»\"\n}",
		"bad row [«'Vx', '41'»] [while running 'Parse']",
		`value '{"people": [{"name": "«Vx»", "age":...' is too long`,
		`  "names": ["«Vx»", ..., "«Wy»"],`,
		"KV{«vx, 41»}",
		`{"code": 400, "message": "Bad row {\"name\": \"«Vx»\"}", "status": "INVALID_ARGUMENT", "row": "«Vx»"}`,
		`{"error": {"name": "«Vx»"}}`,
		`[{"errors":[{"location":"age","message":"Cannot convert value to integer (bad value): «forty»","reason":"invalid"}],"index":0}]`,
		`NumberFormatException: For input string: "«n/a»"`,
		"invalid literal for int() with base 10: '«4 1»' [while running 'Parse']",
		"could not convert string to float: «abc» [while running 'Parse']",
		"time data '«1 May»' does not match format '%Y'",
		"DateTimeParseException: Text '«1 May»' could not be parsed at index 0",
		`strconv.Atoi: parsing "«abc»": invalid syntax`,
		"Unrecognized token '«Vx»': was expecting\n at [Source: (String)\"«Vx,41»\"; line: 1]",
		"Key (email)=(«vx») already exists.",
		"A hot key '«user-17»' was detected in step 'Sum/GroupByKey' with age of '12s'.",
		"A hot key «user-17» was detected in step 'Sum'",
		"Commit request for stage P0 and sharding key 42 and key «user-17» has size 9",
		"user:«first.last+tag@example.com» lacks access, as does «a%40example.org».",
		"GenericData{classInfo=[f], {first name=«Vx», note=«fine :) thanks», city=«Ulm»}}",
		"User [name=«Vx», age=«41»] shop.User@1a2b[name=«Vx»] User(name = «Vx», age = «41») namespace(name='«Vx»')",
		"ConsumerRecord(topic = orders, offset = 4, serialized key size = «2», key = «vx», value = «Vx Wy»)",
		"<User name='«Vx»' age=«41»> and name='«Vx»' city='«Ulm»'",
		"{'home': «Home('a) b', 'c')», 'note': '«wrapped »'\n         '«by pprint»', 'city': '«Ulm»'}",
		"{\"note\": \"«two»\n«lines»\", \"city\": \"«Ulm»\"}",
		`{"note": "«say "hi»" «to Vx»", "city": "«Ulm»"}`,
		`...ame": "«Vx»", "city": "«Ulm»", "age": «41»}`,
		`{"status": 200, "error": null, "message": "«hello»"} {"reason": "«moved»", "location": "«Ulm»"}`,
		`sent %7B%22name%22%3A%22«Vx»%22%7D`,
		`<user id="7"><name>«Vx»</name><city lang="de">«Ulm»</city></user>`,
		"bad row name    «Vx Wy»\nage        «41»\nName: 0, dtype: object",
		"PubsubMessage(b'«Vx,41»', {'user': '«vx»'})",
		"UnicodeDecodeError('utf-8', b'«Vx\\xff»', 2, 3, 'invalid start byte')",
		"Failed to parse line: «Vx Wy,41,\"Ulm\",de» [while running 'Parse']",
		"CSV parse error: Expected 3 columns, got 2: «Vx,41»",
		"Batch entry 0 insert into users(name, age) values («'Vx', 41») was aborted: ERROR: no",
		"UPDATE users SET name = '«O''Vx»' WHERE city IN ('«Ulm', 'Rom»') was aborted",
		"LINE 1: INSERT INTO users VALUES («'Vx', 'Ul...»\nCONTEXT:  COPY users, line 3, column age: \"«n/a»\"",
		"[SQL: INSERT INTO users VALUES (%s, %s)]\n[parameters: («'Vx', 41»)]",
		"Key (lower(name), age)=(«vx, 41») already exists.\nFailing row contains («Vx; Wy, 41).»",
		`ERROR: value "«99999»" is out of range; converting the nvarchar value '«Vx»' to int; field value out of range: "«31/31»"`,
		"[type=int_type, input_value=«41.5», input_type=float] [type=int_type, input_value=«['Vx', 'Wy']», input_type=list]",
		"ValidationError: '«Vx»' is not of type 'integer'",
		"User.age is <«Vx»> of type <class 'str'> expected long",
		"Expected an instance of <class 'int'>, instead found «Vx», an instance of <class 'str'>.",
		"Parse mutated value «Vx» after it was output (new value was «Wy»). Values must not be mutated",
		"Unexpected value: «Vx», type: class java.lang.String",
		`Not a JSON Object: "«Vx»"`,
		"A hot key «Vx Wy» was detected in step 'Sum'",
		"Execution of work for computation 'P2' on key '«vx»' failed",
		`to:\n«vx@bücher.example», «vx\u0040example.com», card:\n«4111111111111111»`,
		"Row((«'Vx', 41»), {'name': «0»}) {$id=«7», name=«Vx»}",
		`Invalid value at 'rows[0].age' (TYPE_INT64), "«Vx»"`,
		"Timestamp '«1 May»' is not recognized",
		"Duplicate key «vx (attempted merging values 1 and 2)»",
		"card «4111111111111111», «5555 5555 5555 4444» and «3782-822463-10005».",
	}

	harmless = []string{
		"Access denied for user 'loader' (using password: YES)",
		"Unexpected token: END_OBJECT",
		"Failed to fetch access token: connection refused",
		"--passwordSecretId=db --password=projects/shop/secrets/db/versions/1 --tokenKMSEncryptionKey=projects/shop/locations/eu",
		"GOOGLE_APPLICATION_CREDENTIALS=/keys/loader.json PWD=/template",
		"the option --password is required",
		"expected one of ['user', 'password', 'host']",
		"KeyError: 'password'",
		`{"message": "Too Many Requests"} {"detail": "Not found."}`,
		"main.py: error: argument --days: invalid int value: 'x'",
		`invalid value "x" for flag -days`,
		"'operation-17': [QUOTA_EXCEEDED] 'No room'",
		"Failed to parse message: unexpected end, at byte 4, of input",
		"<Error><Code>AccessDenied</Code><Message>Access denied.</Message></Error>",
		"<html><title>Error 502</title><p>Try again.</p></html>",
		"    pem.replace('-----BEGIN PRIVATE KEY-----', '')\nAttributeError: no replace",
		"secret db-password-v2 not found, password authentication failed, work token 1234567890123456789",
		`get_secret("db") --partitionKey=customer_id_2024 --secretName=db --kmsKey=projects/shop/keyRings/a1b2c3d4e5f6a7b8c9`,
		"digest " + strings.Repeat("0a", 32),
		"pull https://registry.internal:443/shop/etl@sha256:abc and beam/sdks/v2@v2.50.0/go",
		"etl@shop.iam.gserviceaccount.com and 1234-compute@developer.gserviceaccount.com and git@github.com:shop/etl",
		"job 2024-06-30_03_22_14-4111111111111111 item 4111111111111111003 took 0.4111111111111111 s, id 4111111111111112",
		"ModuleNotFoundError: No module named 'shop_utils'",
		"KeyError: \"email [while running 'Write/ParDo(ToRow)']\"",
		`exec: "python": executable file not found in $PATH`,
		"HTTPSConnectionPool(host='api.internal', port=443): Max retries exceeded",
		"Status{code=UNAVAILABLE, description=io exception, cause=null}",
		"RuntimeValueProvider{propertyName=input, default=null}",
		"Operation ongoing in bundle 7 for PTransform{id=Parse-ptransform-3, name=Parse, state=process} for at least 05m00s",
		"Command '['pip', '--no-binary', ':all:']' failed\nerror: no compiler",
		"instruction_id: \"-7\"\nerror: \"Invalid bundle\"\nnote: see above",
		"{\"errors\": [{\"message\": \"Exceeded rate limits",
		"[reason: \"SERVICE_DISABLED\"\ndomain: \"googleapis.com\"\nmetadata {\n  key: \"service\"\n  value: \"pubsub.googleapis.com\"\n}\n]",
		`[{"@type": "type.googleapis.com/google.dataflow.v1beta3.InvalidTemplateParameters", "parameterViolations": [{"parameter": "topic"}]}]`,
		`debug_error_string = "{"created":"@16.2","description":"No subchannel","grpc_status":14}"`,
		"Unable to parse 'gs://shop/spec.json': can't convert 'NoneType' object to str",
		"argument --password: expected one argument",
		"  \"errors\": [\n    {\n      \"message\": \"Too many requests",
		"A hot key was detected in step 'Sum' with age of '12s'.",
		`{"name": "age", "type": "INTEGER", "mode": "REQUIRED"}`,
		"{\n  \"code\" : 403,\n  \"errors\" : [ {\n    \"domain\" : \"global\",\n    \"message\" : \"Access Denied: Table a:b.c\",\n" +
			"    \"reason\" : \"accessDenied\"\n  } ],\n  \"message\" : \"Access Denied\",\n  \"status\" : \"PERMISSION_DENIED\"\n}",
		`{"error": {"code": 403, "details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "SERVICE_DISABLED", "metadata": {"service": "pubsub.googleapis.com"}}]}}`,
		`('invalid_grant: Invalid JWT', {'error': 'invalid_grant', 'error_description': 'Invalid JWT'})`,
		`peer {grpc_message:"Socket closed", grpc_status:14, created_time:"2024-01-01T00:00:00"}`,
		"resource_name: \"projects/shop/instances/a\"\ndescription: \"Database does not exist.\"",
		"  File \"/t/main.py\", line 8, in run\n    rows = read(table=name, limit=10)",
	}
)

func TestMasksWhatIsMarked(t *testing.T) {
	credentials, personal := redact.New(redact.Options{}), redact.New(redact.Options{Personal: true})
	expect := func(redactor *redact.Redactor, text, want string) {
		t.Helper()
		if got := redactor.Text(text); got != want {
			t.Errorf("masking %s\n got %s\nwant %s", text, got, want)
		}
	}
	for _, sample := range credentialSamples {
		want := marked.ReplaceAllLiteralString(sample, redact.Mask)
		expect(credentials, marks.Replace(sample), want)
		expect(credentials, want, want)
	}
	for _, sample := range personalSamples {
		text, want := marks.Replace(sample), marked.ReplaceAllLiteralString(sample, redact.Mask)
		expect(personal, text, want)
		expect(personal, want, want)
		expect(credentials, text, text)
	}
	for _, text := range harmless {
		expect(personal, text, text)
	}
}

func TestTeamPatterns(t *testing.T) {
	redactor := redact.New(redact.Options{Patterns: []*regexp.Regexp{regexp.MustCompile(`CUST-\d+`), regexp.MustCompile(`ask|x*`)}})
	if got, want := redactor.Text("no CUST-17 to ask"), "no [masked] to [masked]"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOption(t *testing.T) {
	redactor := redact.New(redact.Options{})
	for _, c := range []struct{ name, value, want string }{
		{"dbPassword", "two words", redact.Mask},
		{"API_KEY", "abc", redact.Mask},
		{"splunk-token", "abc", redact.Mask},
		{"password", "", ""},
		{"password", "projects/shop/secrets/db/versions/1", "projects/shop/secrets/db/versions/1"},
		{"args", "--token,abc,--zone=b", "--token,[masked],--zone=b"},
		{"keyField", "id", "id"},
		{"url", "mysql://loader:tiger@db", "mysql://loader:[masked]@db"},
	} {
		if got := redactor.Option(c.name, c.value); got != c.want {
			t.Errorf("Option(%q, %q) = %q, want %q", c.name, c.value, got, c.want)
		}
	}
}

func TestSecretNeverSurvivesItsSurroundings(t *testing.T) {
	forms := []string{"--password=%", "?password=%&a=b", `{"api_key": "%"}`, `\"secret\":\"%\"`, "amqp://u:%@mq", "Authorization: Bearer %"}
	redactors := []*redact.Redactor{redact.New(redact.Options{}), redact.New(redact.Options{Personal: true})}
	rapid.Check(t, func(t *rapid.T) {
		secret := "Zq" + rapid.StringMatching(`[\w!#$*+^~-]{0,20}`).Draw(t, "secret") + "7Qz"
		text := rapid.SampledFrom(harmless).Draw(t, "before") + " " +
			strings.Replace(rapid.SampledFrom(forms).Draw(t, "form"), "%", secret, 1) + " " + rapid.SampledFrom(harmless).Draw(t, "after")
		if got := rapid.SampledFrom(redactors).Draw(t, "redactor").Text(text); strings.Contains(got, "Zq") || strings.Contains(got, "7Qz") {
			t.Fatalf("%s\nbecame\n%s", text, got)
		}
	})
}

func FuzzMaskingTwiceChangesNothing(f *testing.F) {
	for _, sample := range append(credentialSamples, personalSamples...) {
		f.Add(marks.Replace(sample))
	}
	redactor := redact.New(redact.Options{Personal: true})
	f.Fuzz(func(t *testing.T, text string) {
		once := redactor.Text(text)
		if twice := redactor.Text(once); twice != once {
			t.Errorf("%q became %q, and then %q", text, once, twice)
		}
	})
}

// BenchmarkText includes texts that would take quadratic time if a finder read to the end from each match.
func BenchmarkText(b *testing.B) {
	redactor := redact.New(redact.Options{Personal: true})
	for name, unit := range map[string]string{
		"trace": "\tat org.apache.beam.sdk.transforms.Parse.processElement(Parse.java:12)\n", "records": `{"name": "Vx", "n": 2} `,
		"braces": "{a:", "lists": "{a:[", "quotes": `"a `, "names": "key.", "secrets": "token ", "signs": "a@", "urls": "://a:",
		"rows": "Row:[", "pairs": "a: 1 ", "escapes": `\`, "prose": "a token: x,",
		"keys": "key=", "flags": "--pw=a ", "attributes": "a='", "tags": "</a", "statements": "WHERE a='", "encoded": "%3D", "rests": "A(a='b' c ",
	} {
		text := strings.Repeat(unit, 256<<10/len(unit))
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				redactor.Text(text)
			}
		})
	}
}

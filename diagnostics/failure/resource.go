package failure

import (
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// A Table is a BigQuery table. Its project is "" if the text leaves that out.
type Table struct{ Project, Dataset, Name string }

// String gives project.dataset.table, or "" for the zero Table.
func (t Table) String() string {
	return strings.Trim(t.Project+"."+t.Dataset+"."+t.Name, ".")
}

const projectID = `(?:[\w.-]+\.\w+:)?[\w-]+` // some projects have a domain

var (
	tablePath  = `projects/(` + projectID + `)/datasets/(\w+)/tables/([\w-]+)`
	wholeTable = lazyregexp.New(`^(?:` + tablePath + `\S*|(?:(` + projectID + `)[:.])?(\w+)\.([\w-]+)(?:\$\w+)?)$`)
	// Without a project, a name with a dot could be anything.
	namedTable = lazyregexp.New(`\b[Tt]able\b[^\n]{0,20}?[\s"'\x60\[=](` +
		projectID + `)[:.](\w+)\.([\w-]*\w)`)
	tableURL = lazyregexp.New(tablePath)
)

// ParseTable reads a table's name in any of BigQuery's spellings, dropping a partition's decorator.
func ParseTable(name string) (Table, bool) {
	groups := wholeTable.FindStringSubmatch(strings.Trim(name, "`'\"[].,"))
	if groups == nil {
		return Table{}, false
	}
	return Table{groups[1] + groups[4], groups[2] + groups[5], groups[3] + groups[6]}, true
}

// Table is the BigQuery table that the failure names, or the zero Table.
func (f *Failure) Table() Table {
	for _, pattern := range []*lazyregexp.Regexp{namedTable, tableURL} {
		if groups := f.findInOwnWords(pattern); groups != nil {
			return Table{groups[1], groups[2], groups[3]}
		}
	}
	return Table{}
}

var (
	serviceAccount = lazyregexp.New(`[\w.-]+@[\w.-]*gserviceaccount\.com`)
	resourceName   = lazyregexp.New(`projects/[\w:.-]+(?:/locations/[\w-]+)?(?:/(?:datasets|tables|topics|` +
		`subscriptions|instances|databases|secrets|keyRings|cryptoKeys|repositories|\w+Templates|endpoints|models)` +
		`/[\w$.~+%-]*\w)+|(?:gs|s3)://[^\s'"<>,)\]]*[\w*]`)
	bucketName = lazyregexp.New(`(?:gs://|/storage/v1/b/|/buckets/)([a-z0-9][\w.-]*[a-z0-9])`)
)

// Principal is the service account that the failure names, or "". One in the given line comes first.
func (f *Failure) Principal(line string) string { return f.named(serviceAccount, line) }

// Resource is the path of a Google Cloud resource or a stored object that the failure names, or "".
// One in the given line comes first, as the lines round it also name temporary files.
func (f *Failure) Resource(line string) string { return f.named(resourceName, line) }

// Bucket is the Cloud Storage bucket that the failure names, or "". One in the given line comes first.
func (f *Failure) Bucket(line string) string { return f.named(bucketName, line) }

// named returns the pattern's last group.
func (f *Failure) named(pattern *lazyregexp.Regexp, line string) string {
	groups := pattern.FindStringSubmatch(line)
	if groups == nil {
		groups = f.findInOwnWords(pattern)
	}
	if groups == nil {
		return ""
	}
	return groups[len(groups)-1]
}

// A name is told from the next word of a sentence by its quotes, or by an underscore, a dot or a capital in it.
const quotedOrCompound = `(?:\\?['"\x60]([\w.-]{1,60})\\?['"\x60]|([a-zA-Z]\w*[_.]\w[\w.]*\w|[a-z]+[A-Z]\w*)\b)`

var (
	// A plain word is a name too if it ends the message after a colon, as in "field not found: price".
	fieldName = lazyregexp.New(`\b(?i:field|column|attribute|property)(?:(?: named?| with name)?:? ` +
		quotedOrCompound + `|(?: not found| is missing)?: (\w+)\.?(?:\n|$| \[while))`)
	optionName = lazyregexp.New(`(?:^|[\s'"(\[])(--[a-z][\w-]+)|\b(?i:option|parameter|flag):? ` + quotedOrCompound)
)

// Field is the record's field or the column that the failure names, or "".
func (f *Failure) Field() string { return onlyGroup(f.findInOwnWords(fieldName)) }

// Option is the pipeline option or template parameter that the failure names, or "".
func (f *Failure) Option() string { return onlyGroup(f.findInOwnWords(optionName)) }

// onlyGroup returns the one group of a match that is not empty, or "" for no match.
func onlyGroup(groups []string) string { return strings.Join(groups[min(1, len(groups)):], "") }

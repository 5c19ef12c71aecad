package config

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"path"
	"strconv"
	"strings"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

var (
	subscriptionName = lazyregexp.New(`^projects/([^/\s]+)/subscriptions/[^/\s]+$`)
	projectID        = lazyregexp.New(`^(?:[a-z0-9.-]+:)?[a-z][a-z0-9-]*$`)
	logViewName      = lazyregexp.New(
		`^(?:projects|folders|organizations)/[^/\s]+/locations/[^/\s]+/buckets/[^/\s]+/views/[^/\s]+$`)
	channelID       = lazyregexp.New(`^[CG][A-Z0-9]+$`)
	channelLink     = lazyregexp.New(`^https://[^/]+\.slack\.com/(?:archives|client/\w+)/(\w+)/?$`)
	userID          = lazyregexp.New(`^[UW][A-Z0-9]+$`)
	emailAddress    = lazyregexp.New(`^[^@\s<>,]+@[^@\s<>,]+\.[^@\s<>,]+$`)
	plainName       = lazyregexp.New(`^[\pL\pN][\pL\pM\pN_. -]*$`)
	labelKey        = lazyregexp.New(`^[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\pN_-]*$`)
	groupID         = lazyregexp.New(`^S[A-Z0-9]+$`)
	pipelineName    = lazyregexp.New(`^[^\s*?,\[\]]+$`)
	optionName      = lazyregexp.New(`^\w[\w.-]*$`)
	modelName       = lazyregexp.New(`^\w[\w.@-]*$`)
	locationName    = lazyregexp.New(`^[a-z]+(?:-[a-z]+\d+)?$`)
	zoneName        = lazyregexp.New(`\d-[a-z]$`)
	wildcardPattern = lazyregexp.New(`^[\pL\pN_.:*?\[\]-]+$`)
)

// channelIn returns the id in a channel's link, as Slack's "Copy link" gives it, and any other text unchanged.
func channelIn(text string) string { return channelLink.ReplaceAllString(text, "$1") }

// errorUnless returns nil if ok, and otherwise an error made of the format and the value.
func errorUnless(ok bool, format, value string) error {
	if ok {
		return nil
	}
	return fmt.Errorf(format, value)
}

func checkSubscription(name string) error {
	return errorUnless(subscriptionName.MatchString(name),
		"%q is not of the form projects/PROJECT/subscriptions/NAME", name)
}

func checkProject(id string) error {
	if _, err := strconv.ParseUint(id, 10, 64); err == nil {
		return fmt.Errorf("%[1]s is a project's number; give its id, which this prints: "+
			"gcloud projects describe %[1]s --format='value(projectId)'", id)
	}
	return errorUnless(projectID.MatchString(id), "%q is not a project id, such as my-project", id)
}

func checkLogView(name string) error {
	return errorUnless(logViewName.MatchString(name),
		"%q is not of the form projects/PROJECT/locations/LOCATION/buckets/BUCKET/views/VIEW", name)
}

const findChannelID = "in Slack, click the channel's name; " +
	"its id, such as C0123456789, is at the bottom of the About tab"

func checkChannel(id string) error {
	return errorUnless(channelID.MatchString(id), "%q is not a channel id: "+findChannelID, id)
}

func checkPerson(person string) error {
	return errorUnless(userID.MatchString(person) || emailAddress.MatchString(person),
		"%q is neither an e-mail address nor a Slack user id, "+
			"which is under \"Copy member ID\" in a profile's menu", person)
}

func checkName(name string) error {
	return errorUnless(plainName.MatchString(name),
		"%q can hold only letters, digits, spaces, dots, dashes and underscores", name)
}

func checkLabelKey(key string) error {
	return errorUnless(labelKey.MatchString(key),
		"%q is not a label: labels have only lower-case letters, digits, dashes and underscores", key)
}

func checkWildcard(pattern string) error {
	_, err := path.Match(pattern, "")
	return errorUnless(err == nil && wildcardPattern.MatchString(pattern) && !strings.Contains(pattern, ".*"),
		"%q is not a wildcard pattern, such as orders-*; for several, write a list: [orders-*, billing-*]", pattern)
}

func checkRegionPattern(pattern string) error {
	if zoneName.MatchString(pattern) {
		return fmt.Errorf("%q is a zone: give its region, %s", pattern, pattern[:len(pattern)-len("-a")])
	}
	return checkWildcard(pattern)
}

func checkGroup(id string) error {
	return errorUnless(groupID.MatchString(id),
		"%q is not a user group's id, such as S0123456789, which is under \"Copy group ID\" in the group's menu", id)
}

func checkPipeline(name string) error {
	return errorUnless(pipelineName.MatchString(name), "%q is not the name of one pipeline, such as orders-daily", name)
}

func checkOption(name string) error {
	return errorUnless(optionName.MatchString(name),
		"%q is not an option's name, without dashes before it; for several, write a list: [run_date, shard]", name)
}

func checkModel(name string) error {
	return errorUnless(modelName.MatchString(name), "%q is not a model's id: give only what follows models/", name)
}

func checkLocation(name string) error {
	return errorUnless(locationName.MatchString(name), "%q is not a location, such as europe-west4 or global", name)
}

func checkNotBlank(name string) error { return errorUnless(name != "", "%q is not a name", name) }

// checkWebhookURL requires https, or http to this host only, as the address may be a credential.
func checkWebhookURL(address string) error {
	if err := checkURL(address); err != nil {
		return err
	}
	u, _ := url.Parse(address)
	isLocal := u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback()
	if u.Scheme != "https" && !isLocal {
		return errors.New("give an address that starts with https://; http:// is only for localhost")
	}
	return nil
}

// checkURL requires an http or https address with a host. Its error does not quote it, as it may be a credential.
func checkURL(address string) error {
	if u, err := url.Parse(address); err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return errors.New("give an address that starts with https://")
	}
	return nil
}

func checkAddress(address string) error {
	_, port, err := net.SplitHostPort(address)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	return errorUnless(err == nil, "%q is not of the form HOST:PORT or :PORT", address)
}

func checkBotToken(token string) error {
	if !strings.HasPrefix(token, "xoxb-") {
		return errors.New("a bot token starts with xoxb-: " +
			"copy the Bot User OAuth Token from the Slack app's OAuth & Permissions page")
	}
	return nil
}

func checkAppToken(token string) error {
	if !strings.HasPrefix(token, "xapp-") {
		return errors.New("an app-level token starts with xapp-: " +
			"make one with the scope connections:write on the Slack app's Basic Information page")
	}
	return nil
}

func checkSigningSecret(secret string) error {
	if strings.HasPrefix(secret, "xoxb-") || strings.HasPrefix(secret, "xapp-") {
		return errors.New("this is a token: copy the Signing Secret from the Slack app's Basic Information page")
	}
	return nil
}

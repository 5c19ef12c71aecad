package gcp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/google"
	"golang.org/x/sync/singleflight"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const scope = "https://www.googleapis.com/auth/cloud-platform"

// refusedLogin matches OAuth's codes for a login that has expired or is wrong. Only some kinds of credentials return
// them as a typed error.
var refusedLogin = lazyregexp.New(`invalid_(?:grant|client|scope)|(?:unauthorized|deleted|disabled)_client`)

// A login authorises calls over REST and gRPC alike, so all APIs share one token.
type login struct {
	tokens     oauth2.TokenSource
	refreshing singleflight.Group
	// quotaProject, if set, is charged for the calls. A person's login needs one.
	quotaProject string
}

// findLogin finds the application default credentials, or returns errNoCredentials. They are refreshed until ctx ends.
func findLogin(ctx context.Context) (*login, error) {
	// Every call waits for a refresh, so one that hangs must not last.
	ctx = context.WithValue(ctx, oauth2.HTTPClient, &http.Client{Timeout: callDeadline})
	found, err := google.FindDefaultCredentials(ctx, scope)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errNoCredentials, err)
	}
	return newLogin(found), nil
}

func newLogin(credentials *google.Credentials) *login {
	var file struct {
		QuotaProject string `json:"quota_project_id"`
	}
	_ = json.Unmarshal(credentials.JSON, &file) // a machine's own account has no file
	return &login{
		tokens:       credentials.TokenSource,
		quotaProject: cmp.Or(os.Getenv("GOOGLE_CLOUD_QUOTA_PROJECT"), file.QuotaProject),
	}
}

// token returns a valid token, or a status: Unauthenticated if Google refuses the login, and otherwise one that is
// worth another try. It waits for a refresh only until ctx ends.
func (l *login) token(ctx context.Context) (*oauth2.Token, error) {
	var result singleflight.Result
	select {
	case result = <-l.refreshing.DoChan("", func() (any, error) { return l.tokens.Token() }):
	case <-ctx.Done():
		return nil, status.FromContextError(ctx.Err()).Err()
	}
	if result.Err == nil {
		return result.Val.(*oauth2.Token), nil
	}
	code := codes.Unavailable
	if refusedLogin.MatchString(result.Err.Error()) {
		code = codes.Unauthenticated
	}
	return nil, status.Errorf(code, "getting an access token: %v", result.Err)
}

// GetRequestMetadata returns the headers of a call. It implements gRPC's PerRPCCredentials.
func (l *login) GetRequestMetadata(ctx context.Context, _ ...string) (map[string]string, error) {
	token, err := l.token(ctx)
	if err != nil {
		return nil, err
	}
	headers := map[string]string{"authorization": token.Type() + " " + token.AccessToken}
	if l.quotaProject != "" {
		headers["x-goog-user-project"] = l.quotaProject
	}
	return headers, nil
}

// RequireTransportSecurity implements gRPC's PerRPCCredentials.
func (*login) RequireTransportSecurity() bool { return true }

// An authorizingTransport adds a login's headers to each request.
type authorizingTransport struct {
	login *login
	next  http.RoundTripper
}

func (t authorizingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	headers, err := t.login.GetRequestMetadata(request.Context())
	if err != nil {
		return nil, err
	}
	request = request.Clone(request.Context())
	for name, value := range headers {
		request.Header.Set(name, value)
	}
	return t.next.RoundTrip(request)
}

package gcp

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"golang.org/x/oauth2/google"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// loopbackLogin is a person's login whose tokens come from a local server.
func loopbackLogin(t *testing.T, issue http.HandlerFunc, fields string) *login {
	issuer := httptest.NewServer(issue)
	t.Cleanup(issuer.Close)
	file := fmt.Appendf(nil, `{"type": "authorized_user", "refresh_token": "r", "token_uri": %q%s}`, issuer.URL, fields)
	found, err := google.CredentialsFromJSONWithType(t.Context(), file, google.AuthorizedUser, scope)
	if err != nil {
		t.Fatal(err)
	}
	return newLogin(found)
}

func replyJSON(w http.ResponseWriter, status int, body string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	fmt.Fprint(w, body)
}

func TestOneTokenAndTheQuotaProjectGoWithRESTAndGRPC(t *testing.T) {
	for _, c := range []struct{ inFile, inEnvironment, want string }{
		{"", "", ""},
		{`, "quota_project_id": "shop-ops"`, "", "shop-ops"},
		{`, "quota_project_id": "shop-ops"`, "shop-billing", "shop-billing"},
	} {
		t.Setenv("GOOGLE_CLOUD_QUOTA_PROJECT", c.inEnvironment)
		var issued atomic.Int32
		login := loopbackLogin(t, func(w http.ResponseWriter, _ *http.Request) {
			replyJSON(w, http.StatusOK, fmt.Sprintf(`{"access_token": "token-%d", "expires_in": 3600}`, issued.Add(1)))
		}, c.inFile)
		seen := make(chan http.Header, 2)
		api := httptest.NewUnstartedServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
			seen <- r.Header
		}))
		api.EnableHTTP2 = true
		api.StartTLS()
		t.Cleanup(api.Close)
		trusting := api.Client().Transport.(*http.Transport)

		response, err := (&http.Client{Transport: authorizingTransport{login, trusting}}).Get(api.URL)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		conn, err := dial(api.Listener.Addr().String(), []grpc.DialOption{
			grpc.WithTransportCredentials(credentials.NewTLS(trusting.TLSClientConfig)),
			grpc.WithPerRPCCredentials(login),
		})
		if err != nil {
			t.Fatal(err)
		}
		// Only the request matters.
		_, _ = loggingpb.NewLoggingServiceV2Client(conn).ListLogs(t.Context(), &loggingpb.ListLogsRequest{})
		_ = conn.Close()

		if len(seen) != 2 || issued.Load() != 1 {
			t.Fatalf("%d calls with %d tokens", len(seen), issued.Load())
		}
		for range 2 {
			header := <-seen
			if header.Get("Authorization") != "Bearer token-1" || header.Get("X-Goog-User-Project") != c.want {
				t.Errorf("%+v: headers %v", c, header)
			}
		}
	}
}

func TestATokenIsNeverSentWithoutTLS(t *testing.T) {
	login := loopbackLogin(t, http.NotFound, "")
	_, err := dial("127.0.0.1:1", []grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithPerRPCCredentials(login),
	})
	if err == nil {
		t.Error("the connection was allowed")
	}
}

func TestOnlyARefusedLoginIsNotWorthAnotherTry(t *testing.T) {
	for _, c := range []struct {
		status int
		body   string
		want   codes.Code
	}{
		{http.StatusServiceUnavailable, `{}`, codes.Unavailable},
		{http.StatusTooManyRequests, `{"error": "rate_limit_exceeded"}`, codes.Unavailable},
		{http.StatusBadRequest, `{"error": "invalid_grant"}`, codes.Unauthenticated},
		{http.StatusUnauthorized, `{"error": "deleted_client"}`, codes.Unauthenticated},
	} {
		login := loopbackLogin(t, func(w http.ResponseWriter, _ *http.Request) {
			replyJSON(w, c.status, c.body)
		}, "")
		response, err := (&http.Client{Transport: authorizingTransport{login, nil}}).Get("https://127.0.0.1:1")
		if err == nil {
			_ = response.Body.Close()
		}
		if !hasCode(err, c.want) {
			t.Errorf("%s gave %v", c.body, err)
		}
	}
}

func TestACallStopsWaitingForARefreshThatHangs(t *testing.T) {
	ctx, giveUp := context.WithCancel(t.Context())
	login := loopbackLogin(t, func(http.ResponseWriter, *http.Request) {
		giveUp()
		<-t.Context().Done()
	}, "")
	if _, err := login.GetRequestMetadata(ctx); !hasCode(err, codes.Canceled) {
		t.Errorf("error: %v", err)
	}
}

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
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

// loopbackLogin is a person's login whose tokens come from a local server, which counts them.
func loopbackLogin(t *testing.T, status int, fields string) (*login, *atomic.Int32) {
	var issued atomic.Int32
	issuer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = fmt.Fprintf(w, `{"access_token": "token-%d", "expires_in": 3600}`, issued.Add(1))
	}))
	t.Cleanup(issuer.Close)
	file := fmt.Appendf(nil, `{"type": "authorized_user", "refresh_token": "r", "token_uri": %q%s}`, issuer.URL, fields)
	found, err := google.CredentialsFromJSONWithType(t.Context(), file, google.AuthorizedUser, scope)
	if err != nil {
		t.Fatal(err)
	}
	return newLogin(found), &issued
}

func TestOneTokenAndTheQuotaProjectGoWithRESTAndGRPC(t *testing.T) {
	for _, c := range []struct{ inFile, inEnvironment, want string }{
		{"", "", ""},
		{`, "quota_project_id": "shop-ops"`, "", "shop-ops"},
		{`, "quota_project_id": "shop-ops"`, "shop-billing", "shop-billing"},
	} {
		t.Setenv("GOOGLE_CLOUD_QUOTA_PROJECT", c.inEnvironment)
		login, issued := loopbackLogin(t, http.StatusOK, c.inFile)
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
	login, _ := loopbackLogin(t, http.StatusOK, "")
	_, err := dial("127.0.0.1:1", []grpc.DialOption{
		grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithPerRPCCredentials(login),
	})
	if err == nil {
		t.Error("the connection was allowed")
	}
}

func TestAFailedRefreshIsWorthAnotherTry(t *testing.T) {
	login, _ := loopbackLogin(t, http.StatusServiceUnavailable, "")
	request, _ := http.NewRequestWithContext(context.Background(), http.MethodGet, "https://127.0.0.1:1", nil)
	response, err := (&http.Client{Transport: authorizingTransport{login, nil}}).Do(request)
	if err == nil {
		_ = response.Body.Close()
	}
	if err == nil || !IsTransient(err) {
		t.Errorf("error: %v", err)
	}
}

package gcp

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

// A recorder answers every request without a network, and notes where it was bound.
type recorder struct{ urls []string }

func (r *recorder) RoundTrip(request *http.Request) (*http.Response, error) {
	r.urls = append(r.urls, request.URL.String())
	return &http.Response{StatusCode: http.StatusOK, Body: http.NoBody}, nil
}

func TestCredentialsGoOnlyToGooglesRegistries(t *testing.T) {
	for url, allowed := range map[string]bool{
		"https://gcr.io/v2/": true, "https://eu.gcr.io/v2/token": true, "https://us-east1-docker.pkg.dev/v2/": true,
		"http://gcr.io/v2/": false, "https://gcr.io:8443/v2/": false, "https://gcr.io.example.com/v2/": false,
		"https://gcr.io@example.com/v2/": false, "https://example.com/us-docker.pkg.dev": false,
	} {
		next := &recorder{}
		response, err := registryTransport{next: next}.RoundTrip(httptest.NewRequest(http.MethodGet, url, nil))
		if err == nil {
			response.Body.Close()
		}
		if (err == nil) != allowed || (len(next.urls) == 1) != allowed {
			t.Errorf("%s: error %v, sent to %v", url, err, next.urls)
		}
	}
}

func TestRepositoryOfAnImage(t *testing.T) {
	const prefix = "//artifactregistry.googleapis.com/projects/shop/locations/"
	for image, want := range map[string]string{
		"us-east1-docker.pkg.dev/shop/jobs/orders:1": prefix + "us-east1/repositories/jobs",
		"gcr.io/shop/orders":                         prefix + "us/repositories/gcr.io",
		"eu.gcr.io/shop/team/orders":                 prefix + "europe/repositories/eu.gcr.io",
		"gcr.io/dataflow-templates/wordcount":        "",
		"example.com/shop/orders":                    "",
		"":                                           "",
	} {
		if got := repositoryOf(image); got != want {
			t.Errorf("%q: got %q, want %q", image, got, want)
		}
	}
}

package gcp

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestCredentialsFollowARedirectOnlyToGooglesRegistries(t *testing.T) {
	first := httptest.NewRequest(http.MethodGet, "https://us-docker.pkg.dev/v2/shop/orders/manifests/1", nil)
	for url, allowed := range map[string]bool{
		"https://gcr.io/v2/": true, "https://eu.gcr.io/v2/token": true, "https://us-docker.pkg.dev/downloads/1": true,
		"http://gcr.io/v2/": false, "https://gcr.io:8443/v2/": false, "https://gcr.io.example.com/v2/": false,
		"https://gcr.io@example.com/v2/": false, "https://example.com/us-docker.pkg.dev": false,
	} {
		err := checkRedirect(httptest.NewRequest(http.MethodGet, url, nil), []*http.Request{first})
		if (err == nil) != allowed {
			t.Errorf("%s: error %v", url, err)
		}
	}
}

func TestImageNames(t *testing.T) {
	digest := "sha256:" + strings.Repeat("0a", 32)
	for name, want := range map[string]string{
		"shop/orders":                       "shop/orders  ",
		"shop/jobs/orders__v2:1.4-rc_1":     "shop/jobs/orders__v2 1.4-rc_1 ",
		"example.com/shop/orders@" + digest: "example.com/shop/orders  " + digest,
		"shop/orders:7@" + digest:           "shop/orders 7 " + digest,
		"shop/../orders":                    "",
		"shop/orders?n=1":                   "",
		"shop/Orders":                       "",
		"shop/orders@sha256:0a":             "",
	} {
		got := ""
		if parts := imageName.FindStringSubmatch(name); parts != nil {
			got = strings.Join(parts[1:], " ")
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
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

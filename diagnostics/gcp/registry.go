package gcp

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"

	"google.golang.org/api/googleapi"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

const (
	// maxDocumentBytes bounds an image's manifest or configuration, which is a few kilobytes.
	maxDocumentBytes = 4 << 20

	manifestTypes = "application/vnd.oci.image.index.v1+json, application/vnd.oci.image.manifest.v1+json, " +
		"application/vnd.docker.distribution.manifest.list.v2+json, " +
		"application/vnd.docker.distribution.manifest.v2+json"
)

var googleRegistry = lazyregexp.New(`^(?:([a-z]+)\.)?gcr\.io$|^([a-z0-9-]+)-docker\.pkg\.dev$`)

// A repository holds the versions of an image, in one of Google's registries. They take Google's own access tokens.
type repository struct {
	client     *Client
	host, path string
}

// getDocument decodes one of a repository's "manifests" or "blobs", and returns its digest too.
func getDocument[Document any](
	ctx context.Context, r repository, kind, reference string,
) (document Document, digest string, err error) {
	content, err := call(ctx, r.client, r.host, func(ctx context.Context) ([]byte, error) {
		body, err := r.client.send(ctx, restCall{
			host: r.host, path: "/v2/" + r.path + "/" + kind + "/" + url.PathEscape(reference),
			header: http.Header{"Accept": {manifestTypes}},
		})
		if err != nil {
			return nil, withRegistryReason(err)
		}
		defer body.Close()
		return io.ReadAll(http.MaxBytesReader(nil, body, maxDocumentBytes))
	})
	if err == nil {
		err = json.Unmarshal(content, &document)
	}
	if err != nil {
		return document, "", fmt.Errorf("reading the image's %s: %w", kind, err)
	}
	return document, fmt.Sprintf("sha256:%x", sha256.Sum256(content)), nil
}

// withRegistryReason fills in a refusal's code and message, which a registry sends in a form of its own.
func withRegistryReason(err error) error {
	refusal, refused := errors.AsType[*googleapi.Error](err)
	var answer struct {
		Errors []struct{ Code, Message string }
	}
	if refused && json.Unmarshal([]byte(refusal.Body), &answer) == nil && len(answer.Errors) > 0 {
		first := answer.Errors[0]
		refusal.Message = first.Message
		refusal.Errors = []googleapi.ErrorItem{{Reason: first.Code, Message: first.Message}}
	}
	return err
}

// isUnknownImage reports whether the registry said that the image does not exist.
// A bare 404 does not count, as it may come from a proxy.
func isUnknownImage(err error) bool {
	refusal, refused := errors.AsType[*googleapi.Error](err)
	return refused && slices.ContainsFunc(refusal.Errors, func(item googleapi.ErrorItem) bool {
		return item.Reason == "MANIFEST_UNKNOWN" || item.Reason == "NAME_UNKNOWN"
	})
}

package fakegoogle

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"

	"github.com/opencontainers/go-digest"
	oci "github.com/opencontainers/image-spec/specs-go/v1"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
)

const defaultLayerBytes = 640e6

// An Image is a container image in a registry.
type Image struct {
	// Name has a host and a tag, as in "us-docker.pkg.dev/project/repository/orders:1.4".
	Name       string
	Entrypoint []string
	// Architectures defaults to amd64. More than one makes a multi-platform index.
	Architectures []string
	// Bytes is the size of its one layer, 640 MB by default. Changing it moves the tag to another digest.
	Bytes int64
	// MovedTo makes the registry redirect requests for the image to that URL.
	MovedTo string
}

// PutImage adds an image, or replaces the one with its name.
func (s *Server) PutImage(image Image) { s.locked(func() { s.shared.images[image.Name] = image }) }

// PollingTimeout is the job message with which Dataflow gives up on a Flex Template launch.
func PollingTimeout(job diagnostics.JobRef, account, image string) events.Line {
	return events.Line{
		Log:      jobMessageLog,
		Severity: diagnostics.Error,
		Text: "Timeout in polling result file: gs://" + job.Project +
			"-staging/staging/template_launches/" + job.ID + "/operation_result.\nService account: " + account +
			"\nImage URL: " + image,
	}
}

// A document is a manifest or a configuration.
type document struct {
	oci.Descriptor
	content []byte
}

func documentOf[T any](mediaType string, value T) document {
	content, _ := json.Marshal(value) // the specification's own types always marshal
	descriptor := oci.Descriptor{MediaType: mediaType, Digest: digest.FromBytes(content), Size: int64(len(content))}
	return document{descriptor, content}
}

// documents returns the image's configurations and manifests. The last is the one that the tag points at.
func (image Image) documents() (all []document) {
	architectures := image.Architectures
	if len(architectures) == 0 {
		architectures = []string{"amd64"}
	}
	index := oci.Index{MediaType: oci.MediaTypeImageIndex}
	for _, architecture := range architectures {
		platform := oci.Platform{OS: "linux", Architecture: architecture}
		config := documentOf(oci.MediaTypeImageConfig,
			oci.Image{Platform: platform, Config: oci.ImageConfig{Entrypoint: image.Entrypoint}})
		size := cmp.Or(image.Bytes, defaultLayerBytes)
		layer := oci.Descriptor{MediaType: oci.MediaTypeImageLayerGzip, Digest: config.Digest, Size: size}
		manifest := documentOf(oci.MediaTypeImageManifest, oci.Manifest{
			MediaType: oci.MediaTypeImageManifest, Config: config.Descriptor, Layers: []oci.Descriptor{layer},
		})
		manifest.Platform = &platform
		all, index.Manifests = append(all, config, manifest), append(index.Manifests, manifest.Descriptor)
	}
	if len(architectures) > 1 {
		all = append(all, documentOf(oci.MediaTypeImageIndex, index))
	}
	return all
}

// serveRegistry serves an image's manifests and configurations, by tag or digest. The Host header names the registry.
func (s *Server) serveRegistry(w http.ResponseWriter, r *http.Request) {
	path := r.PathValue("path")
	repository, reference, _ := strings.Cut(strings.Replace(path, "/blobs/", "/manifests/", 1), "/manifests/")
	repository = r.Host + "/" + repository + ":"
	var images []Image
	s.locked(func() {
		for name, image := range s.shared.images {
			if strings.HasPrefix(name, repository) {
				images = append(images, image)
			}
		}
	})
	for _, image := range images {
		if image.MovedTo != "" {
			http.Redirect(w, r, image.MovedTo, http.StatusTemporaryRedirect)
			return
		}
		documents := image.documents()
		for i, d := range documents {
			isTagged := i == len(documents)-1 && image.Name == repository+reference
			// A registry hides a manifest of a type that the client has not asked for.
			accepted := d.MediaType == oci.MediaTypeImageConfig || strings.Contains(r.Header.Get("Accept"), d.MediaType)
			if accepted && (isTagged || d.Digest.String() == reference) {
				w.Header().Set("Content-Type", d.MediaType)
				_, _ = w.Write(d.content) // the client may have gone
				return
			}
		}
	}
	w.WriteHeader(http.StatusNotFound)
	_, _ = w.Write([]byte(`{"errors":[{"code":"MANIFEST_UNKNOWN","message":"Failed to fetch the manifest"}]}`))
}

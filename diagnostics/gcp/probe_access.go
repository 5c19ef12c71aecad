package gcp

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// access returns whether the launch's account may pull its image, and read and write its bucket.
// It asks Policy Troubleshooter, since a resource's own policy shows neither inherited grants nor denials.
func (p probe) access(ctx context.Context, project string, launch diagnostics.Launch) ([]diagnostics.Access, error) {
	var all []diagnostics.Access
	if repository := repositoryOf(launch.Image); repository != "" {
		all = append(all,
			diagnostics.Access{Permission: "artifactregistry.repositories.downloadArtifacts", Resource: repository})
	}
	if launch.Bucket != "" {
		for _, permission := range []string{"storage.objects.create", "storage.objects.get"} {
			all = append(all, diagnostics.Access{
				Permission: permission,
				Resource:   "//storage.googleapis.com/projects/_/buckets/" + launch.Bucket,
			})
		}
	}
	var asking errgroup.Group
	for i, access := range all {
		asking.Go(func() error {
			state, err := p.troubleshoot(ctx, project, launch.Account, access)
			all[i].Granted, all[i].Denied = state == "CAN_ACCESS", state == "CANNOT_ACCESS"
			return err
		})
	}
	return all, asking.Wait()
}

// troubleshoot returns Policy Troubleshooter's verdict on one permission, such as "CAN_ACCESS" or "CANNOT_ACCESS".
func (p probe) troubleshoot(ctx context.Context, project, account string, access diagnostics.Access) (string, error) {
	type answer struct{ OverallAccessState string }
	question := map[string]map[string]string{
		"accessTuple": {"principal": account, "fullResourceName": access.Resource, "permission": access.Permission},
	}
	key := "access " + account + " " + access.Permission + access.Resource
	reply, err := shared(ctx, p, key, func(ctx context.Context) (answer, error) {
		const host = "policytroubleshooter.googleapis.com"
		return postJSON[answer](ctx, p.client, project, host, "/v3/iam:troubleshoot", question)
	})
	return reply.OverallAccessState, err
}

// Granted returns those of the permissions that Flowmedic itself has on a project.
func (c *Client) Granted(ctx context.Context, project string, permissions []string) ([]string, error) {
	if err := validatePart("project", project); err != nil {
		return nil, err
	}
	type list struct {
		Permissions []string `json:"permissions"`
	}
	path := "/v1/projects/" + project + ":testIamPermissions"
	reply, err := postJSON[list](ctx, c, project, "cloudresourcemanager.googleapis.com", path, list{permissions})
	return reply.Permissions, err
}

// repositoryOf returns the full name of the Artifact Registry repository that holds an image, or "".
func repositoryOf(image string) string {
	parts := strings.Split(image, "/")
	host := googleRegistry.FindStringSubmatch(parts[0])
	if host == nil || len(parts) < 3 || parts[1] == "dataflow-templates" { // Google's own templates are public
		return ""
	}
	location, repository := host[2], parts[2]
	if location == "" { // a gcr.io host is a repository of that name
		location, repository = strings.Replace(cmp.Or(host[1], "us"), "eu", "europe", 1), parts[0]
	}
	return fmt.Sprintf("//artifactregistry.googleapis.com/projects/%s/locations/%s/repositories/%s",
		parts[1], location, repository)
}

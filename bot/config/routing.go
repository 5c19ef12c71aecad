package config

import (
	"fmt"
	"slices"

	"github.com/flowmedic/flowmedic/diagnostics"
)

// RouteFor returns the first route that matches the job, or the default route, with every default filled in.
// An earlier route that depends on a project, type or region that is not known wins if its tier is higher.
func (c Config) RouteFor(job diagnostics.Job) Route {
	pipeline := c.PipelineOf(job)
	chosen := c.Defaults
	var possible []Route
	for _, route := range c.Routes {
		result, _ := route.Match.test(job, pipeline)
		if result == matched {
			chosen = route
			break
		}
		if result == undecided {
			possible = append(possible, c.withDefaults(route))
		}
	}
	chosen = c.withDefaults(chosen)
	for _, route := range possible {
		if slices.Index(tiers, route.Tier) < slices.Index(tiers, chosen.Tier) {
			chosen = route
		}
	}
	return chosen
}

// ExplainRoute returns a line for each route that RouteFor tries, which says whether it matches the job and why not.
func (c Config) ExplainRoute(job diagnostics.Job) []string {
	var lines []string
	pipeline := c.PipelineOf(job)
	for _, route := range c.Routes {
		switch result, part := route.Match.test(job, pipeline); result {
		case matched:
			return append(lines, route.Name+": matches")
		case undecided:
			lines = append(lines, fmt.Sprintf(
				"%s: its %q depends on something that is not known, so it wins only if its tier is higher",
				route.Name, part))
		default:
			lines = append(lines, fmt.Sprintf("%s: ruled out by its %q", route.Name, part))
		}
	}
	return append(lines, DefaultRoute+": takes the jobs that match no route")
}

// RouteNamed returns the route of that name, or the default route if there is none.
func (c Config) RouteNamed(name string) Route {
	if i := slices.IndexFunc(c.Routes, func(r Route) bool { return r.Name == name }); i >= 0 {
		return c.withDefaults(c.Routes[i])
	}
	return c.withDefaults(c.Defaults)
}

// AllRoutes returns the default route and then the others, with every default filled in.
func (c Config) AllRoutes() []Route {
	routes := []Route{c.withDefaults(c.Defaults)}
	for _, route := range c.Routes {
		routes = append(routes, c.withDefaults(route))
	}
	return routes
}

// Channels returns every channel that the bot posts in, once each, the default one first.
func (c Config) Channels() []string {
	var channels []string
	for _, route := range c.AllRoutes() {
		if route.Channel != "" && !slices.Contains(channels, route.Channel) {
			channels = append(channels, route.Channel)
		}
	}
	return channels
}

// ProjectsOf returns the watched projects whose jobs can route to the channel.
func (c Config) ProjectsOf(channel string) []string {
	return slices.DeleteFunc(slices.Clone(c.Projects), func(project string) bool {
		for _, route := range c.Routes {
			if !fitsAny(route.Match.Projects, project) {
				continue
			}
			if c.withDefaults(route).Channel == channel {
				return false
			}
			if route.Match.selectsWholeProjects() {
				return true
			}
		}
		return c.withDefaults(c.Defaults).Channel != channel
	})
}

// RotaFor returns the name of the rota whose shifts the channel hands over, or "": the first among its routes'.
func (c Config) RotaFor(channel string) string {
	for _, route := range c.AllRoutes() {
		if route.Channel == channel && route.Rota != "" {
			return route.Rota
		}
	}
	return ""
}

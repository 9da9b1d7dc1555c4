package cli

import (
	"context"
	"slices"
	"time"

	"github.com/fore-judge/fore/internal/model"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/api/client"
	"github.com/fore-judge/fore/internal/problem/catalog"
)

// completionWait is how long the Tab key may wait for a server.
const completionWait = 2 * time.Second

// completeFlags completes, on every command, the flags that mean the same everywhere.
func completeFlags(cmd *cobra.Command) {
	engines := []string{string(model.Auto), string(model.Interp), string(model.Native)}
	for name, complete := range map[string]cobra.CompletionFunc{
		"engine":   cobra.FixedCompletions(engines, cobra.ShellCompDirectiveNoFileComp),
		"problems": cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		"dir":      cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		"server":   completeServers,
	} {
		_ = cmd.RegisterFlagCompletionFunc(name, complete) // most commands lack most of them
	}
	for _, sub := range cmd.Commands() {
		completeFlags(sub)
	}
}

func completeServers(*cobra.Command, []string, string) (servers []string, _ cobra.ShellCompDirective) {
	logins, _ := client.LoadLogins() // a completion has nowhere to report to
	for server := range logins.Servers {
		servers = append(servers, string(server))
	}
	slices.Sort(servers)
	return servers, cobra.ShellCompDirectiveNoFileComp
}

// completeSlugs offers the server's problems, or the built-in ones if it does not answer.
func (r *serverFlags) completeSlugs(cmd *cobra.Command, _ []string, _ string) (slugs []string, _ cobra.ShellCompDirective) {
	ctx, cancel := context.WithTimeout(cmd.Context(), completionWait)
	defer cancel()
	_ = flagsFromEnvironment(cmd.Flags()) // no hook runs before a completion
	c, err := r.connect()
	if err == nil {
		slugs, err = remoteSlugs(ctx, c)
	}
	if err != nil {
		slugs = catalog.BuiltInSlugs()
	}
	return slugs, cobra.ShellCompDirectiveNoFileComp
}

func onlyFirst(complete cobra.CompletionFunc) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return complete(cmd, args, typed)
	}
}

// remoteSlugs lists the public problems and those assigned to the user. It drops
// whatever is not a plain slug, since a shell may expand what it is offered.
func remoteSlugs(ctx context.Context, c client.Client) (slugs []string, err error) {
	add := func(text string) {
		if slug, err := slugArgument(text); err == nil && !slices.Contains(slugs, slug) {
			slugs = append(slugs, slug)
		}
	}
	problems, err := c.Problems(ctx)
	for _, p := range problems {
		add(p.Slug)
	}
	if err != nil || c.Token == "" {
		return slugs, err
	}
	list, err := c.Assignments(ctx)
	for _, assignment := range list.Assignments {
		for _, part := range assignment.Parts {
			add(part.Slug)
		}
	}
	return slugs, err
}

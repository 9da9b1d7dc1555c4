package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/store"
)

// maxPasswordInput is far more than any password, and stops a stray pipe from being read for ever.
const maxPasswordInput = 16 << 10

func newUserCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "user",
		Short: "Manage accounts, also while the server runs",
	}
	db := cmd.PersistentFlags().String("db", "judge.db", "the database `file`")
	cmd.AddCommand(newUserAddCommand(db), newUserTokenCommand(db), newUserResetCommand(db), newUserAdminCommand(db))
	return cmd
}

func newUserAddCommand(db *string) *cobra.Command {
	var fromStdin, admin bool
	cmd := &cobra.Command{
		Use:     "add NAME --password-stdin",
		Short:   "Create an account",
		Example: "  judge user add gopher --admin --password-stdin < password.txt",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !fromStdin {
				return errors.New("pass --password-stdin, and the password on standard input")
			}
			password, err := readPasswordLine(cmd.InOrStdin())
			if err != nil {
				return err
			}
			return withAccounts(cmd, *db, store.Options{}, func(accounts *account.Service) error {
				user, err := accounts.Create(cmd.Context(), args[0], password, admin)
				if err == nil {
					fmt.Fprintf(cmd.OutOrStdout(), "Created %s.\n", user.Name)
				}
				return err
			})
		},
	}
	cmd.Flags().BoolVar(&fromStdin, "password-stdin", false, "read the password from standard input")
	cmd.Flags().BoolVar(&admin, "admin", false, "make the account a moderator")
	return cmd
}

func newUserTokenCommand(db *string) *cobra.Command {
	return &cobra.Command{
		Use:   "token NAME",
		Short: "Print a new API token",
		Args:  cobra.ExactArgs(1),
		RunE: printForUser(db, func(cmd *cobra.Command, accounts *account.Service, user store.User) (string, error) {
			token, err := accounts.IssueToken(cmd.Context(), user.ID, "judge user token")
			return token.Secret, err
		}),
	}
}

func newUserResetCommand(db *string) *cobra.Command {
	return &cobra.Command{
		Use:   "reset NAME",
		Short: "Print the path of a link that sets a new password",
		Args:  cobra.ExactArgs(1),
		RunE: printForUser(db, func(cmd *cobra.Command, accounts *account.Service, user store.User) (string, error) {
			return accounts.IssueResetPath(cmd.Context(), user.ID)
		}),
	}
}

func newUserAdminCommand(db *string) *cobra.Command {
	var revoke bool
	cmd := &cobra.Command{
		Use:   "admin NAME",
		Short: "Make an existing account a moderator",
		Args:  cobra.ExactArgs(1),
		RunE: printForUser(db, func(cmd *cobra.Command, accounts *account.Service, user store.User) (string, error) {
			err := accounts.SetModerator(cmd.Context(), user, !revoke)
			if revoke {
				return user.Name + " is not a moderator.", err
			}
			return user.Name + " is a moderator.", err
		}),
	}
	cmd.Flags().BoolVar(&revoke, "revoke", false, "make it an ordinary account again")
	return cmd
}

// printForUser runs a command that prints one line about the existing user whom its argument names.
func printForUser(db *string, line func(*cobra.Command, *account.Service, store.User) (string, error)) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		return withAccounts(cmd, *db, store.Options{MustExist: true}, func(accounts *account.Service) error {
			user, err := accounts.Find(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			text, err := line(cmd, accounts, user)
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), text)
			}
			return err
		})
	}
}

func withAccounts(cmd *cobra.Command, path string, opts store.Options, use func(*account.Service) error) error {
	db, err := store.Open(cmd.Context(), path, opts)
	if err != nil {
		return err
	}
	return errors.Join(use(account.New(db)), db.Close())
}

// readPasswordLine takes a password as echo or an editor writes it. Spaces are part of it.
func readPasswordLine(in io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(in, maxPasswordInput))
	if err != nil {
		return "", fmt.Errorf("read the password: %w", err)
	}
	password, err := plaintext.Decode(data)
	if err != nil {
		return "", fmt.Errorf("read the password: %w", err)
	}
	password = strings.TrimRight(password, "\n")
	if strings.Contains(password, "\n") {
		return "", errors.New("standard input has several lines; it should hold only the password")
	}
	return password, nil
}

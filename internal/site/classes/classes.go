// Package classes is the one way to read or change a class. It decides who may do what, and checks
// what people type. The pure rules of deadlines and grades are in package classroom.
//
// Service.Open gives a Class as one member sees it, and Class.Assignment one of its assignments.
// Each of their methods names the Permission that it needs, and fails with Forbidden without it.
// roles.go says which role has which. Every change to a class is one of these methods, so whatever
// must follow a change belongs in that method.
package classes

import (
	"context"
	"log/slog"

	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/store"
)

// Service holds the rules of one site's classes. In its methods a nil user is a guest, who is
// refused as Unauthorized unless the method says otherwise.
type Service struct {
	store     *store.Store
	catalog   *catalog.Catalog
	queue     *queue.Queue
	proposals *proposal.Service

	log        *slog.Logger
	behaviours *behaviours
	uploads    uploads
}

// New returns the service over a site's data.
func New(db *store.Store, problems *catalog.Catalog, jobs *queue.Queue, proposals *proposal.Service, log *slog.Logger) *Service {
	return &Service{store: db, catalog: problems, queue: jobs, proposals: proposals, log: log, behaviours: newBehaviours(jobs)}
}

// A Throttle spends one of the caller's rate-limited actions, or refuses. A method that takes one
// calls it only after its cheap checks, so that a slip in a form costs nothing.
type Throttle func() error

// List returns the classes that the user teaches or attends, newest first. A guest has none.
func (s *Service) List(ctx context.Context, user *model.User) ([]classroom.Class, error) {
	if user == nil {
		return nil, nil
	}
	return s.store.Classes(ctx, user.ID)
}

// Create makes any user the teacher of a new class, and returns its ID. It fails with Invalid for
// a bad name, and Conflict at the limit of classes.
func (s *Service) Create(ctx context.Context, user *model.User, name string) (int64, error) {
	if err := access.RequireUser(user); err != nil {
		return 0, err
	}
	name, err := classroom.ClassName.Clean(name)
	if err != nil {
		return 0, err
	}
	id, err := s.store.CreateClass(ctx, user.ID, name)
	return id, explain(err)
}

// Class is a class as one of its members sees it. Only Open makes one.
type Class struct {
	Info classroom.Class

	service *Service
	store   *store.Store
	user    *model.User
}

// Open returns a class to a member who has the permission, and fails with Forbidden for other
// members. To those outside it, moderators included, it is not found.
func (s *Service) Open(ctx context.Context, user *model.User, id int64, purpose Permission) (*Class, error) {
	if err := access.RequireUser(user); err != nil {
		return nil, err
	}
	info, err := s.store.Class(ctx, user.ID, id)
	if err != nil {
		return nil, err
	}
	class := s.class(user, info)
	if err := class.require(purpose); err != nil {
		return nil, err
	}
	return class, nil
}

func (s *Service) class(user *model.User, info classroom.Class) *Class {
	return &Class{Info: info, service: s, store: s.store.ActingAs(user.ID), user: user}
}

// Rename needs Manage. It fails with Invalid for a bad name.
func (c *Class) Rename(ctx context.Context, name string) error {
	if err := c.require(Manage); err != nil {
		return err
	}
	name, err := classroom.ClassName.Clean(name)
	if err != nil {
		return err
	}
	return c.store.RenameClass(ctx, c.Info.ID, name)
}

// Delete removes the class with its assignments, answers and private problems. It needs Own.
func (c *Class) Delete(ctx context.Context) error {
	if err := c.require(Own); err != nil {
		return err
	}
	return c.store.DeleteClass(ctx, c.Info.ID)
}

package site

import (
	"math"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/account"
	"github.com/fore-judge/fore/internal/fault"
	"github.com/fore-judge/fore/internal/ratelimit"
	"github.com/fore-judge/fore/store"
)

// A class shares one address, so the limits by network are loose, and the one on guessing is tight.
const (
	loginsPerMinute = 60
	signUpsPerHour  = 60
	guessesPerSpell = 10
	guessingSpell   = 5 * time.Minute
	postsPerMinute  = 20
	clicksPerMinute = 120

	// livePerRun is how many tests as you type a client gets for each run.
	livePerRun = 3
	// editsPerRun is the same for scoring and formatting, which run no code.
	editsPerRun = 6
)

// Limit is a rate limit on one kind of action.
type Limit struct {
	limiter *ratelimit.Limiter
	actions string
}

// Limits are the site's rate limits, for Take and Limited.
type Limits struct {
	Run   Limit // runs, submissions and the scratchpad
	Live  Limit // tests as you type
	Edit  Limit // scoring, formatting and explorers
	Post  Limit // comments, proposals and other things that people read
	Click Limit // votes, follows and other small changes

	signUp, login, guess Limit
}

func newLimits(runsPerMinute int) Limits {
	return Limits{
		Run:    Limit{ratelimit.New(runsPerMinute, time.Minute), "runs"},
		Live:   Limit{ratelimit.New(runsPerMinute*livePerRun, time.Minute), "live tests"},
		Edit:   Limit{ratelimit.New(runsPerMinute*editsPerRun, time.Minute), "requests"},
		Post:   Limit{ratelimit.New(postsPerMinute, time.Minute), "posts"},
		Click:  Limit{ratelimit.New(clicksPerMinute, time.Minute), "changes"},
		signUp: Limit{ratelimit.New(signUpsPerHour, time.Hour), "sign-ups"},
		login:  Limit{ratelimit.New(loginsPerMinute, time.Minute), "logins"},
		guess:  Limit{ratelimit.New(guessesPerSpell, guessingSpell), "wrong passwords"},
	}
}

// Take spends one of the caller's actions, or refuses and says when to come back.
func (s *Site) Take(c echo.Context, limit Limit) error {
	return s.take(limit, s.Client(c))
}

// Limited is Take as middleware.
func (s *Site) Limited(limit Limit) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := s.Take(c, limit); err != nil {
				return err
			}
			return next(c)
		}
	}
}

func (s *Site) take(limit Limit, key string) error {
	wait := limit.limiter.Take(key, s.Store.Now())
	if wait == 0 {
		return nil
	}
	return &fault.Error{
		Code:       fault.RateLimited,
		Message:    "Too many " + limit.actions + ". Try again in " + wholeSeconds(wait).String() + ".",
		RetryAfter: wait,
	}
}

func wholeSeconds(d time.Duration) time.Duration {
	return time.Duration(math.Ceil(d.Seconds())) * time.Second
}

// SignUp creates an account, within the limit on the caller's network.
func (s *Site) SignUp(c echo.Context, name, password string) (store.User, error) {
	if err := s.take(s.Limits.signUp, s.Network(c)); err != nil {
		return store.User{}, err
	}
	return s.Accounts.Create(c.Request().Context(), name, password, false)
}

// LogIn checks a name and password, within the limits on guessing. Those count
// by network as well as by name, so that a stranger cannot lock a user out.
func (s *Site) LogIn(c echo.Context, name, password string) (user store.User, err error) {
	if err := s.take(s.Limits.login, s.Network(c)); err != nil {
		return store.User{}, err
	}
	err = s.guess(s.Network(c)+" "+account.NameKey(name), func() error {
		user, err = s.Accounts.LogIn(c.Request().Context(), name, password)
		return err
	})
	return user, err
}

// ConfirmPassword checks the logged-in caller's password, within the limits on guessing.
func (s *Site) ConfirmPassword(c echo.Context, password string) error {
	if err := s.take(s.Limits.login, s.Client(c)); err != nil {
		return err
	}
	return s.guess(s.Client(c), func() error {
		return s.Accounts.CheckPassword(c.Request().Context(), UserID(c), password)
	})
}

// guess pays before it checks, so that guesses sent all at once count too.
func (s *Site) guess(key string, check func() error) error {
	if err := s.take(s.Limits.guess, key); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	s.Limits.guess.limiter.Reset(key)
	return nil
}

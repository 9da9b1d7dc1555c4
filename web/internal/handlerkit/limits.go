package handlerkit

import (
	"math"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/ratelimit"
)

// A class shares one address, so the limits by network are loose, and the one on guessing is tight.
const (
	loginsPerMinute  = 60
	signUpsPerPeriod = 60
	guessesPerPeriod = 10
	accountPeriod    = 5 * time.Minute
	postsPerMinute   = 20
	clicksPerMinute  = 120
	draftsPerMinute  = 240

	// livePerRun is how many tests as you type a client gets for each run.
	livePerRun = 3
	// editsPerRun is the same for scoring and formatting, which run no code.
	editsPerRun = 6
	// questionsPerRun is the same for completion, hover and signatures, which follow single keys.
	questionsPerRun = 30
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
	Draft Limit // drafts saved as you type

	signUp, login, guess, upload, shrink, question Limit
}

func newLimits(runsPerMinute int) Limits {
	return Limits{
		Run:    Limit{ratelimit.New(runsPerMinute, time.Minute), "runs"},
		Live:   Limit{ratelimit.New(runsPerMinute*livePerRun, time.Minute), "live tests"},
		Edit:   Limit{ratelimit.New(runsPerMinute*editsPerRun, time.Minute), "requests"},
		Post:   Limit{ratelimit.New(postsPerMinute, time.Minute), "posts"},
		Click:  Limit{ratelimit.New(clicksPerMinute, time.Minute), "changes"},
		Draft:  Limit{ratelimit.New(draftsPerMinute, time.Minute), "drafts"},
		shrink: Limit{ratelimit.New(runsPerMinute, time.Minute), "searches"},
		upload: Limit{ratelimit.New(postsPerMinute, time.Minute), "uploads"},
		signUp: Limit{ratelimit.New(signUpsPerPeriod, accountPeriod), "sign-ups"},
		login:  Limit{ratelimit.New(loginsPerMinute, time.Minute), "logins"},
		guess:  Limit{ratelimit.New(guessesPerPeriod, accountPeriod), "wrong passwords"},

		question: Limit{ratelimit.New(runsPerMinute*questionsPerRun, time.Minute), "questions from the editor"},
	}
}

// Take spends one of the caller's actions, or refuses and says when to come back.
func (k *Kit) Take(c echo.Context, limit Limit) error {
	return k.take(limit, k.Client(c))
}

// Limited is Take as middleware.
func (k *Kit) Limited(limit Limit) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := k.Take(c, limit); err != nil {
				return err
			}
			return next(c)
		}
	}
}

func (k *Kit) take(limit Limit, key string) error {
	wait := limit.limiter.Take(key, k.Now())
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

package handlerkit

import (
	"cmp"
	"math"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/ratelimit"
	"github.com/fore-judge/fore/internal/site/limits"
)

// Limit is a rate limit on one kind of action.
type Limit struct {
	limiter *ratelimit.Limiter
	// guests counts all the guests at an address together, since anyone can pose as many browsers.
	guests  *ratelimit.Limiter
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

	Challenge Limit // challenges, won or lost

	upload, shrink, question Limit

	signUp, login, failedLogin, guess, mailRequest, mail Limit
}

func newLimits(settings limits.Settings, runsPerMinute int) Limits {
	all := map[limits.Name]Limit{}
	for _, rule := range limits.Rules() {
		rate := settings.Rate(rule, runsPerMinute)
		guests := rate.Times(cmp.Or(settings.GuestsPerAddress, limits.DefaultGuestsPerAddress))
		all[rule.Name] = Limit{rate.Limiter(), guests.Limiter(), rule.Actions}
	}
	return Limits{
		Run: all[limits.Runs], Live: all[limits.LiveTests], Edit: all[limits.Edits],
		Post: all[limits.Posts], Click: all[limits.Changes], Draft: all[limits.Drafts], Challenge: all[limits.Challenges],
		upload: all[limits.Uploads], shrink: all[limits.Searches], question: all[limits.Questions],
		signUp: all[limits.SignUps], login: all[limits.Logins], failedLogin: all[limits.FailedLogins], guess: all[limits.Guesses],
		mailRequest: all[limits.MailRequests], mail: all[limits.Mails],
	}
}

// Take spends one of the caller's actions, or refuses and says when to come back.
func (k *Kit) Take(c echo.Context, limit Limit) error {
	if User(c) != nil {
		return k.take(limit, k.Client(c))
	}
	together := Limit{limiter: limit.guests, actions: limit.actions + " by guests on your network"}
	return k.takeIfDone(together, k.Network(c), func() error { return k.take(limit, k.Client(c)) })
}

// takeIfDone runs do within a limit, and spends nothing if it fails.
func (k *Kit) takeIfDone(limit Limit, key string, do func() error) error {
	if err := k.take(limit, key); err != nil {
		return err
	}
	err := do()
	if err != nil {
		limit.limiter.Refund(key, k.Now())
	}
	return err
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

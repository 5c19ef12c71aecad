package bot

import (
	"fmt"
	"slices"
	"time"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
	"github.com/flowmedic/flowmedic/bot/sandbox/oracle"
	"github.com/flowmedic/flowmedic/diagnostics"
)

// troubledWeeks is three weeks with a few bad days, on each of which episodes overlap.
func troubledWeeks(seed uint64) *scenario {
	s := newScenario(seed, 21)
	s.schedule(12)
	episodes := []func(time.Time){
		s.loneFailure, s.sharedCause, s.sharedCause, s.sharedCause, s.repeatedFailure, s.repeatedFailure, s.backfill,
		s.pausedJob, s.timedOutJob, s.stalledStream, s.stoppedStream, s.redeployment,
	}
	at := tuesday
	for range 3 {
		at = at.Add(time.Duration(10+s.random.IntN(100)) * time.Hour)
		for range 2 {
			pick(s, episodes...)(at.Add(minutes(s.random.IntN(120))))
		}
		if s.oneIn(12) {
			s.outage(at.Add(minutes(s.random.IntN(120))))
		}
		if !s.oneIn(3) {
			pick(s, s.downtime, s.reconfiguration, s.reconfiguration)(at.Add(minutes(s.random.IntN(240))))
		}
	}
	return s
}

// healthyMonth has runs that meet their deadlines, deployments of every kind, and restarts.
func healthyMonth(seed uint64) *scenario {
	s := newScenario(seed, 31)
	s.schedule(0)
	for _, deadline := range s.deadlines {
		s.look(deadline.Until, 0, 30)
		at := deadline.Until.Add(minutes(s.random.IntN(12 * 60)))
		switch s.random.IntN(5) {
		case 0, 1:
			s.redeployment(at)
		case 2:
			s.downtime(at)
		case 3: // launched by mistake, and cancelled at once
			s.batch(pick(s, batchPipelines()...), s.newRun(), at, minutes(2), oracle.Cancelled, "")
			s.look(at, 1, 2, 20)
		default:
			s.batch(pick(s, batchPipelines()...), s.newRun(), at, usualRun, oracle.Succeeded, "")
			s.look(at, 1, 20)
		}
	}
	return s
}

// schedule runs the daily pipeline, and spoils one in so many of its days, or with zero none.
func (s *scenario) schedule(spoilt int) {
	berlin, _ := time.LoadLocation("Europe/Berlin")
	deadline := time.Date(2027, time.March, 23, 6, 0, 0, 0, berlin)
	skipped := false
	for ; deadline.AddDate(0, 0, 1).Before(s.end); deadline = deadline.AddDate(0, 0, 1) {
		due := deadline.AddDate(0, 0, 1).UTC()
		s.deadlines = append(s.deadlines, oracle.Deadline{
			Pipeline: dailyPipeline, Span: oracle.Span{From: deadline.UTC(), Until: due},
		})
		isLast := s.end.Sub(due) < 2*oneDay
		if spoilt == 0 || isLast || !s.oneIn(spoilt) && (!skipped || s.oneIn(2)) {
			job := s.batch(dailyPipeline, s.newRun(), due.Add(-minutes(pick(s, 22, 50, 180))), usualRun,
				oracle.Succeeded, "")
			if skipped {
				s.look(job.Life.Until, 0, 3)
			}
			skipped = false
			continue
		}
		skipped = false
		switch s.random.IntN(3) {
		case 0:
			s.at(due, dailyPipeline+" is due, and was never launched", func(*player) {})
			skipped = true
		case 1:
			s.at(due, dailyPipeline+" is due, and still running", func(*player) {})
			s.batch(dailyPipeline, s.newRun(), due.Add(-minutes(pick(s, 2, 16))), usualRun, oracle.Succeeded, "")
			s.look(due, 4, 18, 21)
		default:
			s.failure(dailyPipeline, s.newRun(), due.Add(-minutes(pick(s, 3, 90))), "its own bug")
		}
		s.look(due, 0, 2, 7, 10)
		s.react(dailyPipeline, due.Add(minutes(8)))
	}
}

// watchPage looks when a page is due, and once it is overdue. Now and then it follows the escalation too.
func (s *scenario) watchPage(pipeline string, from time.Time) {
	window := int(routesOf(simulatedTeams)[pipeline].Window.Minutes())
	s.look(from, 0, window, window+3)
	if s.oneIn(4) {
		s.look(from, window+15, window+30)
	}
}

// failure makes a run fail, and then has it retried, or other work succeed, or neither.
func (s *scenario) failure(pipeline string, r run, at time.Time, cause string) {
	job := s.batch(pipeline, r, at.Add(-minutes(8)), minutes(8), oracle.Failed, cause)
	if s.watchPage(pipeline, at); s.oneIn(10) {
		job.LateLogs = at.Add(minutes(2))
		job.shown.LogsArrive = job.LateLogs
		s.at(job.shown.LogsArrive, "the logs of "+pipeline+" arrive", func(*player) {})
		s.look(at, 1, 2, 3, 4)
	}
	start := at.Add(minutes(pick(s, 1, 3, 3, 40, 300)))
	switch s.random.IntN(8) {
	case 0, 1:
		s.retry(pipeline, r, start, usualRun, oracle.Succeeded, "")
	case 2:
		s.retry(pipeline, r, start, minutes(pick(s, 8, 50)), oracle.Failed, pick(s, cause, cause, "its own bug"))
	case 3:
		r.shard = "us"
		s.retry(pipeline, r, start, usualRun, oracle.Succeeded, "")
	case 4:
		s.retry(pipeline, s.newRun(), start, usualRun, oracle.Succeeded, "")
	}
}

func (s *scenario) retry(
	pipeline string, r run, start time.Time, length time.Duration, outcome oracle.Outcome, cause string,
) {
	job := s.batch(pipeline, r, start, length, outcome, cause)
	s.at(start, fmt.Sprintf("%s %s is launched", pipeline, job.Run), func(*player) {})
	s.look(start, 0)
	if length > 2*usualRun {
		s.look(start, 32, 38)
	}
	if s.look(job.Life.Until, 0, 3); outcome == oracle.Failed {
		s.watchPage(pipeline, job.Life.Until)
	}
}

func (s *scenario) anyCause() string {
	return pick(s, "no module tariffs", "no module tariffs", "no module geo", "its own bug", "no clear error")
}

func (s *scenario) loneFailure(at time.Time) {
	pipeline := pick(s, batchPipelines()...)
	s.failure(pipeline, s.newRun(), at, s.anyCause())
	s.react(pipeline, at)
}

// sharedCause has one cause reach several pipelines, minutes or days apart.
func (s *scenario) sharedCause(at time.Time) {
	cause := pick(s, "no module tariffs", "no module tariffs", "no module geo")
	for range 2 + s.random.IntN(2) {
		pipeline := pick(s, batchPipelines()...)
		s.failure(pipeline, s.newRun(), at, cause)
		s.react(pipeline, at)
		at = at.Add(minutes(pick(s, 1, 12, 35, 35, 100, 100, 2000)))
	}
}

// repeatedFailure fails a pipeline's hourly or daily runs.
func (s *scenario) repeatedFailure(at time.Time) {
	pipeline, cause, every := pick(s, batchPipelines()...), s.anyCause(), time.Duration(pick(s, 1, 5, 13, 24))*time.Hour
	s.react(pipeline, at)
	for i := range 3 {
		s.failure(pipeline, s.newRun(), at.Add(time.Duration(i)*every), cause)
	}
}

// backfill fails two shards of two dates at once, and reruns most of them.
func (s *scenario) backfill(at time.Time) {
	pipeline, cause := pick(s, batchPipelines()...), s.anyCause()
	for _, r := range []run{s.newRun(), s.newRun()} {
		for _, r.shard = range []string{"eu", "us"} {
			s.batch(pipeline, r, at.Add(-minutes(8)), minutes(8), oracle.Failed, cause)
			if !s.oneIn(4) {
				s.retry(pipeline, r, at.Add(minutes(pick(s, 2, 60))), usualRun, oracle.Succeeded, "")
			}
		}
	}
	s.watchPage(pipeline, at)
	s.react(pipeline, at)
}

func (s *scenario) pausedJob(at time.Time) {
	pipeline, cause, resumed := pick(s, batchPipelines()...), s.anyCause(), at.Add(minutes(pick(s, 25, 300)))
	// The pause does not count towards how long the pipeline's runs take, in the oracle's terms.
	job := s.batch(pipeline, s.newRun(), at.Add(-minutes(8)), resumed.Sub(at)+usualRun, oracle.Succeeded, "")
	job.Pause, job.Cause = oracle.Span{From: at, Until: resumed}, cause
	s.enter(job, at, diagnostics.Paused, "is paused by "+cause, causes[cause])
	s.enter(job, resumed, diagnostics.Running, "is resumed")
	s.watchPage(pipeline, at)
	s.look(resumed, 0, 12, 25)
	s.react(pipeline, at)
}

func (s *scenario) timedOutJob(at time.Time) {
	pipeline, r := pick(s, batchPipelines()...), s.newRun()
	s.batch(pipeline, r, at.Add(-minutes(45)), minutes(45), oracle.Cancelled, "")
	if s.oneIn(2) {
		s.retry(pipeline, r, at.Add(minutes(pick(s, 2, 60))), usualRun, oracle.Succeeded, "")
	}
	s.watchPage(pipeline, at)
	s.react(pipeline, at)
}

// outage fails most pipelines within minutes, of causes that could be Google's.
func (s *scenario) outage(at time.Time) {
	for i, pipeline := range batchPipelines() {
		r, failed := s.newRun(), at.Add(minutes(pick(s, 0, 1, 3, 6)))
		s.batch(pipeline, r, failed.Add(-minutes(8)), minutes(8), oracle.Failed,
			pick(s, "a stockout", "no clear error", "no clear error"))
		s.watchPage(pipeline, failed)
		if i%4 != 0 || s.oneIn(2) {
			s.retry(pipeline, r, at.Add(time.Hour), usualRun, oracle.Succeeded, "")
		}
	}
	s.react("payments", at.Add(minutes(6)))
}

// freeStream returns a stream to which nothing else happens from a time until so much later, or nil.
func (s *scenario) freeStream(at time.Time, lasting time.Duration) *simulatedJob {
	job := s.streams[pick(s, expectedStream, otherStream)]
	if job.Outcome != "" || at.Before(s.free[job.Pipeline]) {
		return nil
	}
	s.free[job.Pipeline] = at.Add(lasting + 2*time.Hour)
	return job
}

// watchRecovery looks often enough for a stream to be seen to be healthy.
func (s *scenario) watchRecovery(from time.Time) { s.look(from, 0, 15, 30, 45, 60) }

func (s *scenario) stalledStream(at time.Time) {
	lasting := minutes(pick(s, 90, 240))
	job, end := s.freeStream(at, lasting), at.Add(lasting)
	if job == nil {
		return
	}
	stall := oracle.Span{From: at, Until: end}
	if s.oneIn(2) {
		stall.Until = time.Time{}
		s.finish(job, end, pick(s, oracle.Cancelled, oracle.Drained), "")
		s.deploy(job.Pipeline, end.Add(minutes(5)))
		s.watchRecovery(end.Add(minutes(5)))
	} else {
		s.at(end, job.Pipeline+" starts to catch up", func(*player) {})
		s.watchRecovery(end)
	}
	job.Stalls = append(job.Stalls, stall)
	s.at(at, job.Pipeline+" stalls", func(p *player) {
		job.shown.Workload = fakegoogle.Workload{
			Condition: fakegoogle.Stuck, Step: "Parse", From: at, Until: stall.Until,
		}
		p.google.Put(job.shown)
	})
	s.look(at, 20, 30, 40, 55, 89)
	s.react(job.Pipeline, at.Add(minutes(30)))
}

// stoppedStream ends a stream, which is deployed again hours later, or retired.
func (s *scenario) stoppedStream(at time.Time) {
	lasting := minutes(pick(s, 40, 300, 1500))
	job := s.freeStream(at, lasting)
	if job == nil {
		return
	}
	s.finish(job, at, pick(s, oracle.Cancelled, oracle.Drained), "")
	s.look(at, 0, 14)
	s.watchPage(job.Pipeline, at.Add(minutes(15)))
	if !job.Expected && s.oneIn(3) {
		s.at(at.Add(lasting), "", func(p *player) { p.press(job.Pipeline, "Retired on purpose", oracle.Resolve) })
		return
	}
	s.deploy(job.Pipeline, at.Add(lasting))
	s.watchRecovery(at.Add(lasting))
	s.react(job.Pipeline, at.Add(minutes(15)))
}

// redeployment replaces a stream in good time: by an update, after a gap, or with the two overlapping.
func (s *scenario) redeployment(at time.Time) {
	job := s.freeStream(at, 0)
	if job == nil {
		return
	}
	outcome, gap := pick(s, oracle.Updated, oracle.Cancelled, oracle.Drained), pick(s, -10, 2, 12)
	if outcome == oracle.Updated {
		gap = 0
	}
	s.finish(job, at, outcome, "")
	next := s.deploy(job.Pipeline, at.Add(minutes(gap)))
	if outcome == oracle.Updated {
		next.shown.Name, next.shown.Replaces = job.shown.Name, job.ID
	}
	s.look(at, 0, gap, 16, 35)
}

// react has a person do something about a pipeline's trouble, some time after it began, or nothing.
func (s *scenario) react(pipeline string, began time.Time) {
	at, lasting := began.Add(minutes(pick(s, 2, 8, 14, 25, 70))), minutes(pick(s, 30, 120, 840))
	channelOf := func(p *player) string { return routesOf(p.teams)[pipeline].Channel }
	mute := func(p *player, what string, action oracle.Action) {
		action.Verb, action.Until = oracle.Mute, p.clock.Now().Add(lasting)
		p.command(fmt.Sprintf("mute %s %.0fm", what, lasting.Minutes()), action)
	}
	switch s.random.IntN(12) {
	case 0, 1, 2, 3:
		s.at(at, "", func(p *player) { p.press(pipeline, "Acknowledge", oracle.Acknowledge) })
	case 4:
		s.at(at, "", func(p *player) {
			if thread, found := p.openThread(pipeline); found {
				action := oracle.Action{Verb: oracle.Resolve, Incident: thread.Incident, Channel: thread.Channel}
				p.command(fmt.Sprintf("resolve #%d: done by hand", thread.Incident), action)
			}
		})
		if _, isStream := s.streams[pipeline]; isStream {
			s.look(at, 30, 60, 90, 121, 135)
		}
	case 5:
		s.at(at, "", func(p *player) { p.handOver(channelOf(p)) })
	case 6:
		s.at(at, "", func(p *player) {
			if thread, found := p.openThread(pipeline); found {
				mute(p, fmt.Sprint("#", thread.Incident), oracle.Action{
					Incident: thread.Incident, Channel: thread.Channel,
				})
			}
		})
		s.look(at.Add(lasting), 1, 13)
	case 7:
		at = pick(s, at, began.Add(-minutes(10)))
		s.at(at, "", func(p *player) {
			mute(p, pipeline+" any", oracle.Action{Pipeline: pipeline, Channel: channelOf(p)})
		})
		s.look(at.Add(lasting), 1, 13)
	case 8:
		s.at(at, "", func(p *player) { mute(p, "all", oracle.Action{Channel: channelOf(p)}) })
		if s.oneIn(2) {
			lifted := at.Add(minutes(20))
			s.at(lifted, "", func(p *player) {
				p.command("unmute all", oracle.Action{Verb: oracle.UnmuteAll, Channel: channelOf(p)})
			})
			s.look(lifted, 13)
		}
		s.look(at.Add(lasting), 1, 13)
	}
}

// downtime kills the bot, and starts it again at once or hours later.
func (s *scenario) downtime(at time.Time) {
	s.at(at, "the bot is killed", (*player).killBot)
	s.restart(at.Add(minutes(pick(s, 0, 20, 180, 1200))))
}

func (s *scenario) restart(at time.Time) {
	s.at(at, "the bot starts", (*player).startBot)
	s.look(at, 0, 3, 14, 30, 45)
}

// reconfiguration renames a route, moves it to another channel, or changes its tier or its pager.
func (s *scenario) reconfiguration(at time.Time) {
	i, change := pick(s, 0, 0, 1, 1, 2, 3, 4), s.random.IntN(4)
	s.at(at, "", func(p *player) {
		p.killBot()
		switch t := &p.teams[i]; change {
		case 0:
			t.name += "-renamed"
		case 1:
			t.Channel = simulatedChannels[(slices.Index(simulatedChannels, t.Channel)+1)%len(simulatedChannels)]
		case 2:
			t.Tier = map[string]string{oracle.Page: oracle.Notify, oracle.Notify: oracle.Page,
				oracle.Digest: oracle.Page}[t.Tier]
		default:
			t.Key = "hook"
		}
		p.tell("the route %s is now %s: %s in %s, pager %q", p.teams[i].Team, p.teams[i].name, p.teams[i].Tier,
			p.teams[i].Channel, p.teams[i].Key)
	})
	s.restart(at)
}

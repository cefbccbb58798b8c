@param org.minojudge.web.contest.model.LetteredProblem problem
<span class="letter"><svg viewBox="0 0 12 17" width="12" height="17" aria-hidden="true"><path d="M6 1.6c3 0 5.3 2.3 5.3 5.4 0 3.2-2.4 6-4.6 6.7l.9 1.7H4.4l.9-1.7C3.1 13 .7 10.2.7 7 .7 3.9 3 1.6 6 1.6z" fill="${problem.color()}"></path></svg>${problem.label()}</span>

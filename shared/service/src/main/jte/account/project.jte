@import dev.plumbline.service.audit.AuditRecord
@import dev.plumbline.service.pages.ScoreChart
@import dev.plumbline.service.pages.View
@import dev.plumbline.service.project.Project
@import dev.plumbline.service.secret.Tokens
@import java.util.List
@import static dev.plumbline.service.pages.Words.*
@param View view
@param Project project
@param List<AuditRecord> history
@param long credits
!{String self = "/account/projects/" + project.id(); var points = ScoreChart.points(history);}
@template.layout.account(view = view, title = project.name(), tab = "Projects", content = @`
<div class="cluster apart">
  <div class="page-head">
    <h1 class="url">${project.name()}</h1>
    <p class="muted url">${project.settings().url()}@if(project.nextRun() != null) · next audit ${moment(project.nextRun())}@endif</p>
  </div>
  <form class="cluster" method="post" action="${self}/run">
    @template.part.token(view)
    <input type="hidden" name="once" value="${Tokens.id()}">
    <button class="button">Audit now</button>
    @if(view.settings().billed())<span class="hint">at most ${count(credits, "credit")}</span>@endif
  </form>
</div>
@template.part.message(view)
@if(points.size() > 1)
  <section class="card stack">
    <h2>Score history</h2>
    <svg class="history" role="img" aria-label="Scores from oldest to newest; the list below has the same figures">
      @for(int score = 0; score <= 100; score += 50)
        <line x1="0" x2="100%" y1="${ScoreChart.y(score)}" y2="${ScoreChart.y(score)}"></line>
        <text x="0" y="${ScoreChart.y(score)}" dy="-4">${score}</text>
      @endfor
      @for(int i = 1; i < points.size(); i++)
        <line class="trend" x1="${points.get(i - 1).x()}" y1="${points.get(i - 1).y()}" x2="${points.get(i).x()}" y2="${points.get(i).y()}"></line>
      @endfor
      @for(var point : points)
        <circle cx="${point.x()}" cy="${point.y()}" r="4"><title>${point.label()}</title></circle>
      @endfor
    </svg>
  </section>
@endif
<section class="stack">
  <h2>Audits</h2>
  @if(history.isEmpty())
    <p class="empty">This project has not been audited yet.</p>
  @else
    @template.part.audits(history)
  @endif
</section>
<section class="stack">
  <h2>Settings</h2>
  @template.account.projectForm(view, self, "Save the changes", java.util.Objects.nonNull(project.sealedHeaders()))
  <p><a class="button danger small" href="${self}/delete">Delete this project</a></p>
</section>
`)

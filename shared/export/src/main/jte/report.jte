@import dev.plumbline.core.report.*
@import dev.plumbline.export.html.ReportView
@import dev.plumbline.export.summary.*
@import java.util.List
@param ReportView view
!{var report = view.report; var overview = view.overview;}
<div class="report stack loose">
  <header class="stack">
    <div class="verdict">
      @if(report.score() != null)
        <svg class="dial ${Tone.ofScore(report.score()).css()}" viewBox="0 0 100 100" role="img" aria-label="Score ${report.score()} of 100">
          <circle cx="50" cy="50" r="44"></circle>
          <circle cx="50" cy="50" r="44" pathLength="100" stroke-dasharray="${report.score()} 100" transform="rotate(-90 50 50)"></circle>
          <text x="50" y="61">${report.score()}</text>
        </svg>
      @endif
      <div class="stack tight">
        <p class="eyebrow">Audit · ${Words.date(report.endedAt())}</p>
        <h1 class="url">${overview.site()}</h1>
        <p class="muted">${Words.count(overview.pagesRead(), "page")} read · ${overview.tally()}</p>
      </div>
    </div>
    @if(overview.stop() != null)<p class="callout ${report.score() == null ? "error" : "notice"} url">${overview.stop()}</p>@endif
    <div class="cluster apart">
      <nav class="cluster small" aria-label="Sections">
        <a href="#crawlers">AI crawlers</a><a href="#findings">Findings</a><a href="#pages">Pages</a><a href="#not-checked">Not checked</a>
      </nav>
      @if(view.api != null)
        <nav class="cluster" aria-label="Downloads">
          @for(String format : List.of("pdf", "xlsx", "csv", "html", "json"))
            <a class="button quiet small" href="${view.api}/report?format=${format}">${format.toUpperCase(java.util.Locale.ROOT)}</a>
          @endfor
        </nav>
      @endif
    </div>
  </header>

  @if(!overview.fixFirst().isEmpty())
    <section class="stack">
      <h2>Fix first</h2>
      <ol class="first card flush">
        @for(Issue issue : overview.fixFirst())
          <li>
            <span class="badge ${issue.severity().toString()}">${Words.capitalised(issue.severity())}</span>
            <div><a href="#${issue.id()}">${issue.title()}</a> <span class="hint">${Overview.reach(issue)}</span><p class="hint">${issue.fix()}</p></div>
          </li>
        @endfor
      </ol>
    </section>
  @elseif(report.score() != null)
    <p class="callout good"><strong>Nothing urgent.</strong> The audit found no errors and no warnings.</p>
  @endif

  @if(view.comparison != null)@template.changes(view)@endif

  <section class="stack" id="crawlers">
    <h2>AI crawler access</h2>
    @template.access(report.aiAccess())
  </section>

  !{var stages = report.stages();}
  @if(stages != null && !stages.aiAnswers().isEmpty())@template.answers(stages.aiAnswers())@endif
  @template.findings(view)
  @if(stages != null && !stages.rendered().isEmpty())@template.rendered(view, stages)@endif
  @if(stages != null && !stages.documents().isEmpty())@template.documents(view, stages.documents())@endif
  @template.pages(view)

  <section class="stack" id="not-checked">
    <h2>Not checked</h2>
    <dl class="card stack">
      @for(var reason : overview.notChecked().entrySet())
        <div><dt class="url">${reason.getKey()}</dt><dd class="hint">${String.join(", ", reason.getValue())}</dd></div>
      @else
        <div><dt>Every check ran.</dt></div>
      @endfor
    </dl>
  </section>
</div>

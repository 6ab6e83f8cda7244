@import dev.plumbline.core.stage.*
@import dev.plumbline.export.html.ReportView
@import dev.plumbline.export.summary.Words
@param ReportView view
@param StageResults stages
<section class="stack" id="rendered">
  <h2>With and without JavaScript</h2>
  <p class="muted">Most AI crawlers read only the HTML. ${stages.pagesRendered()} of ${Words.count(stages.rendered().size(), "page")} rendered; these change most.</p>
  <div class="card flush">
    @for(Rendering page : stages.mostChanged())
      !{var raw = page.raw(); var after = page.after(); var vitals = page.vitals(); String picture = stages.screenshots().get(String.valueOf(page.screenshot()));}
      <details class="finding" open="${page.equals(stages.mostChanged().getFirst())}">
        <summary><strong class="url">${view.overview.shortened(page.url())}</strong><span class="hint">scripts add ${Words.count(Math.max(0, page.wordsAdded()), "word")}</span></summary>
        <div class="versions">
          <div class="stack tight">
            <table>
              <thead><tr><td></td><th>HTML</th><th>Rendered</th></tr></thead>
              <tbody>
                <tr><th scope="row">Words</th><td>${raw.words()}</td><td>${after.words()}</td></tr>
                <tr><th scope="row">Links</th><td>${page.links() - page.linksAdded()}</td><td>${page.links()}</td></tr>
                <tr><th scope="row">Title</th><td>${raw.title()}</td><td>${after.title()}</td></tr>
                <tr><th scope="row">Description</th><td>${raw.description()}</td><td>${after.description()}</td></tr>
                <tr><th scope="row">H1</th><td>${raw.h1()}</td><td>${after.h1()}</td></tr>
                <tr><th scope="row">Canonical</th><td>${ReportView.link(raw.canonical())}</td><td>${ReportView.link(after.canonical())}</td></tr>
                <tr><th scope="row">Noindex</th><td>${raw.noindex() ? "Yes" : "No"}</td><td>${after.noindex() ? "Yes" : "No"}</td></tr>
                @if(view.api != null)
                  <tr><th scope="row">Source</th><td><a href="${view.api}/evidence/${raw.contentHash()}">Download</a></td><td><a href="${view.api}/evidence/${after.contentHash()}">Download</a></td></tr>
                @endif
              </tbody>
            </table>
            <p class="hint">
              @if(vitals != null)In the lab: @if(vitals.lcpMillis() != null)LCP ${vitals.lcpMillis()} ms, @endif CLS ${vitals.cls()}.@endif
              @if(!page.settled())It was still loading at the time limit.@endif
              @if(page.withheld() > 0)${Words.count(page.withheld(), "request")} of the page went unanswered because of robots.txt, the scope or our limits.@endif
            </p>
          </div>
          @if(picture != null)<img src="data:image/jpeg;base64,${picture}" alt="The first screen of the rendered page">@endif
        </div>
      </details>
    @endfor
  </div>
  @for(Rendering page : stages.rendered().stream().filter(one -> one.problem() != null).limit(ReportView.EXAMPLES_SHOWN).toList())
    <p class="hint url">${view.overview.shortened(page.url())}: ${page.problem()}</p>
  @endfor
</section>

@import dev.plumbline.core.report.*
@import dev.plumbline.export.html.ReportView
@import dev.plumbline.export.summary.*
@param ReportView view
<section class="stack" id="findings">
  <div class="cluster apart">
    <h2>Findings</h2>
    <select id="category" aria-label="Category">
      <option value="">All categories</option>
      @for(String category : view.report.issues().stream().map(Issue::category).distinct().sorted().toList())
        <option value="${category}">${Words.category(category)}</option>
      @endfor
    </select>
  </div>
  <div class="card flush">
    @for(Issue issue : view.report.issues())
      !{var examples = Example.of(issue);}
      <details class="finding" id="${issue.id()}" data-category="${issue.category()}">
        <summary>
          <span class="badge ${issue.severity().toString()}">${Words.capitalised(issue.severity())}</span>
          <strong>${issue.title()}</strong>
          <span class="hint">${Words.category(issue.category())} · ${Overview.reach(issue)}</span>
        </summary>
        <div class="stack">
          <div class="grid">
            <div><h3 class="eyebrow">Why it matters</h3><p>${issue.why()}</p></div>
            <div><h3 class="eyebrow">How to fix it</h3><p>${issue.fix()}</p></div>
          </div>
          <ul class="evidence">
            @for(Example one : examples.subList(0, Math.min(examples.size(), ReportView.EXAMPLES_SHOWN)))
              <li class="url">
                <a href="${ReportView.link(one.url())}" rel="noreferrer nofollow">${Words.clip(one.subject(view.overview), 200)}</a>
                <p>${Words.clip(one.evidence(), 500)}</p>
                @if(!one.related().isEmpty())<p class="hint">${Words.clip(one.whereabouts(view.overview, 5), 500)}</p>@endif
              </li>
            @endfor
          </ul>
          <p class="hint">
            @if(examples.size() > ReportView.EXAMPLES_SHOWN)The spreadsheet lists ${Words.number(examples.size() - ReportView.EXAMPLES_SHOWN)} more.@endif
            <a href="#pages" data-pages-of="${issue.id()}">Show its pages</a> · <code>${issue.id()}</code>@if(!issue.scored()) · not scored@endif
          </p>
        </div>
      </details>
    @else
      <p class="finding muted">Nothing was found.</p>
    @endfor
  </div>
  @if(!view.report.categoryScores().isEmpty())
    <div class="card scores">
      @for(var category : view.overview.categoryScores())
        <label class="bar ${Tone.ofScore(category.getValue()).css()}"><span>${Words.category(category.getKey())}</span><progress max="100" value="${category.getValue()}"></progress><span class="number">${category.getValue()}</span></label>
      @endfor
    </div>
  @endif
</section>

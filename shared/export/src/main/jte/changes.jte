@import dev.plumbline.export.html.ReportView
@import dev.plumbline.export.summary.*
@param ReportView view
!{var comparison = view.comparison; int most = 100;}
<section class="stack" id="changes">
  <h2>Since ${Words.date(comparison.before().endedAt())}</h2>
  <p>${comparison.headline()}</p>
  @for(var change : comparison.changedBots())<p class="callout warning">${change.describe()}.</p>@endfor
  <div class="card flush">
    @for(var part : comparison.parts())
      <details class="finding">
        <summary><span class="badge ${part.tone().css()}">${part.name()}</span><strong>${Words.count(part.findings().size(), "finding")}</strong></summary>
        <ul class="evidence">
          @for(var one : part.findings().stream().limit(most).toList())<li class="url">${one.title()}<p class="hint">${Words.clip(view.overview.shortened(one.url()), 200)}</p></li>@endfor
          @if(part.findings().size() > most)<li class="hint">And ${Words.number(part.findings().size() - most)} more.</li>@endif
        </ul>
      </details>
    @endfor
    <details class="finding">
      <summary><span class="badge">Changed</span><strong>${Words.count(comparison.changedFields().size(), "field")}</strong></summary>
      <ul class="evidence">
        @for(var change : comparison.changedFields().stream().limit(most).toList())<li class="url">${Words.clip(view.overview.shortened(change.url()), 200)}<p class="hint">${change.describe()}</p></li>@endfor
        @if(comparison.changedFields().size() > most)<li class="hint">And ${Words.number(comparison.changedFields().size() - most)} more.</li>@endif
      </ul>
    </details>
  </div>
</section>

@import dev.plumbline.export.html.ReportView
@import dev.plumbline.export.summary.*
@import java.util.List
@param ReportView view
!{SiteTree tree = view.tree();}
<section class="stack" id="pages">
  <h2>Pages</h2>
  <div class="grid">
    @for(Chart chart : List.of(Chart.ofStatus(view.report), Chart.ofDepth(view.report)))
      <figure class="card stack tight">
        <figcaption><h3>${chart.title()}</h3></figcaption>
        @for(Chart.Bar bar : chart.bars())
          <label class="bar ${bar.tone().css()}"><span>${bar.label()}</span><progress max="100" value="${chart.length(bar)}"></progress><span class="number">${Words.number(bar.count())}</span></label>
        @endfor
      </figure>
    @endfor
  </div>
  @if(tree.rows() > 0)
    <figure class="card stack tight">
      <figcaption><h3>Structure</h3><p class="hint">Each page hangs from the one that first leads to it. The number counts its whole branch.</p></figcaption>
      <div class="scroll" tabindex="0">
        <svg class="tree" width="${tree.columns().size() * 260 - 28}" height="${tree.rows() * 32 + 28}" role="img" aria-label="The site's largest branches">
          @for(int column = 0; column < tree.columns().size(); column++)<text class="column" x="${column * 260}" y="16">${tree.columns().get(column)}</text>@endfor
          @for(SiteTree.Box box : tree.boxes())
            !{int x = box.column() * 260; int y = box.row() * 32 + 28;}
            @if(box.column() > 0)<path d="M${x - 30} ${box.parentRow() * 32 + 41}h15V${y + 13}h15"></path>@endif
            <g class="${box.tone().css()}">
              <title>${box.label()}</title>
              <rect x="${x}" y="${y}" width="230" height="26" rx="6"></rect>
              <text x="${x + 9}" y="${y + 17}">${Words.clip(box.label(), 26)}</text>
              @if(box.size() > 1)<text class="size" x="${x + 222}" y="${y + 17}">${Words.number(box.size())}</text>@endif
            </g>
          @endfor
        </svg>
      </div>
    </figure>
  @endif
  <div class="cluster filters">
    <input type="search" id="page-search" placeholder="Filter by address or title" aria-label="Filter by address or title">
    <select id="page-outcome" aria-label="Outcome">
      <option value="">Every outcome</option>
      <option value="html">Pages</option><option value="redirect">Redirects</option><option value="error">Errors</option>
      <option value="failed">No answer</option><option value="blocked">Blocked</option><option value="other">Other files</option>
    </select>
    <select id="page-issue" aria-label="Finding">
      <option value="">Any finding, or none</option>
      @for(var issue : view.report.issues())<option value="${issue.id()}">${issue.title()}</option>@endfor
    </select>
  </div>
  <div class="card flush"><div class="scroll">
    <table id="page-table" data-api="${view.api}" data-total="${view.report.pages().size()}">
      <thead><tr>
        <th><button data-sort="address">Address</button></th>
        <th><button data-sort="status">Status</button></th>
        <th class="number"><button data-sort="depth">Depth</button></th>
        <th class="number"><button data-sort="inlinks">Inlinks</button></th>
        <th class="number"><button data-sort="linkScore">Link score</button></th>
        <th class="number"><button data-sort="findings">Findings</button></th>
      </tr></thead>
      <tbody></tbody>
    </table>
  </div></div>
  <div class="cluster apart"><p class="hint" id="page-count" role="status"></p><button class="button quiet small" id="page-more" hidden>Show more</button></div>
  <noscript><p class="hint">The table needs JavaScript. The CSV and XLSX exports hold the same rows.</p></noscript>
  <div id="page-data" hidden>${view.pageTable()}</div>
</section>

@import dev.plumbline.core.stage.DocumentFacts
@import dev.plumbline.export.html.ReportView
@import java.util.List
@param ReportView view
@param List<DocumentFacts> documents
!{int shown = 200;}
<section class="stack" id="documents">
  <h2>Documents</h2>
  <div class="card flush scroll"><table>
    <thead><tr><th>Address</th><th>Title</th><th>Language</th><th class="number">Words</th></tr></thead>
    <tbody>
      @for(DocumentFacts file : documents.stream().limit(shown).toList())
        <tr>
          <td class="url">${view.overview.shortened(file.url())}</td>
          @if(file.problem() != null)<td colspan="3" class="hint">${file.problem()}</td>@else<td class="url">${file.title()}</td><td>${file.language()}</td><td class="number">${file.words()}</td>@endif
        </tr>
      @endfor
    </tbody>
  </table></div>
  @if(documents.size() > shown)<p class="hint">The JSON report lists all ${documents.size()}.</p>@endif
</section>

@import dev.plumbline.core.stage.AiAnswer
@import dev.plumbline.export.summary.Words
@import java.util.List
@param List<AiAnswer> answers
<section class="stack" id="answers">
  <h2>AI answers</h2>
  <p>${AiAnswer.Tally.of(answers).inWords()}</p>
  <div class="card flush">
    @for(AiAnswer answer : answers)
      <details class="finding">
        <summary>
          <span class="badge ${answer.unmeasured() != null ? "neutral" : answer.verdict().equals("Absent") ? "warning" : "good"}">${answer.verdict()}</span>
          <strong class="url">${answer.question()}</strong><span class="hint">${answer.model()}</span>
        </summary>
        <div class="stack tight">
          <p class="said">${answer.answer() == null ? answer.unmeasured() : Words.clip(answer.answer(), 1500)}</p>
          @if(!answer.citedInstead().isEmpty())<p class="hint url">Cites ${String.join(", ", answer.citedInstead())}</p>@endif
        </div>
      </details>
    @endfor
  </div>
</section>

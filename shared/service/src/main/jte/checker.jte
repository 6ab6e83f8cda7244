@import dev.plumbline.core.access.AccessRow
@import dev.plumbline.core.access.BotAccess
@import dev.plumbline.core.access.draft.RobotsFix
@import dev.plumbline.core.access.draft.RobotsTrial
@import dev.plumbline.export.html.ReportHtml
@import dev.plumbline.service.pages.View
@import java.nio.charset.StandardCharsets
@import static dev.plumbline.service.pages.Words.*
@param View view
@param AccessRow row = null
@param RobotsTrial trial = null
@param RobotsFix fix = null
!{boolean drafting = view.fields().has("do");}
@template.layout.page(view = view, title = "Which AI crawlers does your robots.txt let in?",
  description = "Check a site's robots.txt against the search, assistant and training crawlers, see the line that decides each, try a draft and get a fix.",
  content = @`
<div class="stack loose">
  <section class="stack">
    <h1>Which AI crawlers does your site let in?</h1>
    <p class="lead">We read your robots.txt and llms.txt, and nothing else, and show the line that decides for each crawler.</p>
    <form class="card stack" method="post" action="/robots-checker">
      @template.part.token(view)
      @if(!drafting)@template.part.message(view)@endif
      <div class="one-field">
        @template.part.input(view = view, name = "url", label = "Website address", example = "example.com", mode = "url", main = !drafting)
        <button class="button">Check the site</button>
      </div>
    </form>
  </section>

  @if(row != null)
    <section class="stack">
      <h2 class="url">What ${row.domain()} asks of crawlers</h2>
      $unsafe{ReportHtml.access(row)}
    </section>
  @endif

  <section class="stack">
    <div class="page-head">
      <h2>Try a draft, or have it fixed</h2>
      <p class="muted">Nothing here is stored, and nothing on your site changes until you publish the file.</p>
    </div>
    <form class="card stack" method="post" action="/robots-checker#outcome">
      @template.part.token(view)
      <input type="hidden" name="url" value="${view.fields().text("url")}">
      @template.part.textarea(view = view, name = "draft", label = "robots.txt", rows = 9, example = "User-agent: *", hint = "Checking a site fills this in. Leave it empty to start from no file.")
      <div class="one-field">
        @template.part.input(view = view, name = "path", label = "A path to test", example = "/")
        <button class="button quiet" name="do" value="test">Test the draft</button>
      </div>
      <fieldset class="one-field policy form-foot">
        <legend class="visually-hidden">What the file should say</legend>
        @template.part.select(view, "search", "Search engines", "", "Leave as it is", "allow", "Let in", "block", "Keep out")
        @template.part.select(view, "ai-search", "AI search", "", "Leave as it is", "allow", "Let in", "block", "Keep out")
        @template.part.select(view, "user-fetch", "Assistants", "", "Leave as it is", "allow", "Let in", "block", "Keep out")
        @template.part.select(view, "training", "Model training", "", "Leave as it is", "allow", "Let in", "block", "Keep out")
        <button class="button quiet" name="do" value="fix">Write the fix</button>
      </fieldset>
    </form>
    <div class="stack" id="outcome">
      @if(drafting)@template.part.message(view)@endif
      @if(trial != null)
        <h3 class="url">What the draft asks for <code>${trial.bots().getFirst().paths().getLast().path()}</code></h3>
        @for(String warning : trial.warnings())<p class="callout warning url">${warning}</p>@endfor
        <ul class="rows card flush">
          @for(BotAccess bot : trial.bots())
            !{var path = bot.paths().getLast(); boolean open = path.verdict() == BotAccess.Outcome.ALLOWED;}
            <li>
              <p class="grow url"><strong>${bot.token()}</strong> <span class="hint">${path.rule() == null ? "no rule matches" : path.rule().cited()}</span></p>
              <span class="badge ${open ? "good" : "error"}">${capital(path.verdict())}</span>
            </li>
          @endfor
        </ul>
        <p class="hint">${trial.caveat()}</p>
      @elseif(fix != null)
        @for(String note : fix.notes())<p class="callout warning url">${note}</p>@endfor
        @if(fix.changed())
          <h3>What changes</h3>
          <pre class="changes">@for(String line : fix.diff().subList(0, Math.min(fix.diff().size(), 2000)))<span class="${line.startsWith("+") ? "good" : line.startsWith("-") ? "error" : ""}">${line}</span>@endfor</pre>
          <div class="field">
            <label for="fixed">The whole file, to publish at /robots.txt</label>
            <textarea id="fixed" rows="10" readonly>${"\n" + new String(fix.file(), StandardCharsets.UTF_8)}</textarea>
          </div>
        @else
          <p class="callout good">The file says that already, so there is nothing to change.</p>
        @endif
        <p class="hint">${AccessRow.CAVEAT}</p>
      @endif
    </div>
  </section>
</div>
`)

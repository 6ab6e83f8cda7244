@import dev.plumbline.core.audit.Tier
@import dev.plumbline.service.pages.View
@import static dev.plumbline.service.pages.Words.*
@param View view
@param String button
@param boolean keepsHeaders = false
!{var prices = view.settings().prices(); var offers = view.settings().offers(); boolean billed = view.settings().billed();}
<div class="one-field">
  @template.part.input(view = view, name = "url", label = "Website address", example = "example.com", mode = "url", main = true)
  @template.part.input(view = view, name = "pages", label = "Most pages", example = "" + Tier.DEEP.defaultPages, mode = "numeric", look = "short")
</div>
@if(offers.render())
  @template.part.checkbox(view, "render", "Render JavaScript", "Shows what crawlers that run no scripts are missing." + (billed ? " Adds " + count(prices.renderedPage(), "credit") + " a page." : ""))
@endif
@if(offers.documents())
  @template.part.checkbox(view, "documents", "Read documents", "PDF and Office files." + (billed ? " Adds " + count(prices.document(), "credit") + " a document." : ""))
@endif
<details class="more" open="${view.error() != null}">
  <summary>More settings</summary>
  <div class="stack">
    <fieldset class="grid top">
      @template.part.textarea(view = view, name = "include", label = "Only these paths", example = "/blog/**", hint = "One pattern a line. Empty means the whole site.")
      @template.part.textarea(view = view, name = "exclude", label = "Never these paths", example = "/search**", hint = "One pattern a line.")
    </fieldset>
    <fieldset class="grid top">
      @template.part.select(view, "device", "Device", "mobile", "Phone", "desktop", "Desktop")
      @template.part.input(view = view, name = "locale", label = "Language", example = "de-DE")
      @template.part.input(view = view, name = "maxDepth", label = "Most clicks from the start", example = "No limit", mode = "numeric")
    </fieldset>
    @template.part.checkbox(view, "noExternal", "Stay on this site", "Links and images on other hosts are not checked.")
    @if(offers.aiModels().size() > 0)
      @template.part.textarea(view = view, name = "aiQuestions", label = "Questions for AI models", rows = 3, hint = "One a line. The report says whether each answer names or cites your site." + (billed ? " " + count(prices.aiAnswer(), "credit") + " an answer." : ""))
    @endif
    <fieldset>
      <legend>For a <a href="/account/sites">verified site</a></legend>
      <div class="grid top">
        @template.part.select(view, "robots", "robots.txt", "obey", "Obey it", "googlebot", "Obey Googlebot’s rules", "ignore", "Ignore it")
        @template.part.input(view = view, name = "gap", label = "Milliseconds between pages", example = "250", mode = "numeric")
        <div class="field">
          <label for="header">Extra request header</label>
          <input id="header" name="header" autocomplete="off" autocapitalize="none" spellcheck="false" placeholder="Authorization: Basic …" aria-describedby="header-hint">
          <p class="hint" id="header-hint">${keepsHeaders ? "One is saved. Leave this empty to keep it." : "For a staging site. Stored encrypted and never shown again."}</p>
        </div>
      </div>
    </fieldset>
    @if(keepsHeaders)
      @template.part.checkbox(view, "forgetHeaders", "Forget the saved header", "Later audits go without it.")
    @endif
  </div>
</details>
<div class="cluster apart form-foot">
  @if(billed)
    <p>
      <strong><output data-page="${prices.page()}" data-rendered="${prices.renderedPage()}" data-document="${prices.document()}"
                      data-question="${prices.aiAnswer() * offers.aiModels().size()}" data-per-dollar="${prices.creditsPerDollar()}"></output></strong>
      <span class="muted">You pay ${count(prices.page(), "credit")} for each page that is read.</span>
    </p>
  @else
    <p class="muted">Audits on this server cost nothing.</p>
  @endif
  <button class="button">${button}</button>
</div>

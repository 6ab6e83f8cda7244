@import dev.plumbline.service.host.Challenge
@param Challenge challenge
<p>Publish this line in either of the two places below, and leave it there.</p>
<input class="copy" readonly value="${challenge.token()}" aria-label="The line to publish for ${challenge.host()}">
<dl class="facts">
  <div><dt>In DNS</dt><dd>as a TXT record of <code>${challenge.txtName()}</code></dd></div>
  <div><dt>In a file</dt><dd>at <code>${challenge.fileUrl().toString()}</code>, with no redirect</dd></div>
</dl>

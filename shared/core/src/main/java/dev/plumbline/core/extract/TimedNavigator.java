package dev.plumbline.core.extract;

import java.util.Iterator;

/** Walks a document for an XPath expression, and stops one that takes too long. The JDK's engine cannot be stopped. */
@SuppressWarnings("rawtypes") // Jaxen's iterators are raw.
final class TimedNavigator extends org.jaxen.dom.DocumentNavigator {
    private static final long serialVersionUID = 1L;

    private final transient Runnable checkTime;

    TimedNavigator(Runnable checkTime) {
        this.checkTime = checkTime;
    }

    // Between two of these calls, no step of an expression does more than one pass over the document.

    @Override
    public Iterator getChildAxisIterator(Object node) {
        checkTime.run();
        return super.getChildAxisIterator(node);
    }

    @Override
    public Iterator getFollowingAxisIterator(Object node) {
        checkTime.run();
        return super.getFollowingAxisIterator(node);
    }

    @Override
    public Iterator getFollowingSiblingAxisIterator(Object node) {
        checkTime.run();
        return super.getFollowingSiblingAxisIterator(node);
    }

    @Override
    public Iterator getPrecedingSiblingAxisIterator(Object node) {
        checkTime.run();
        return super.getPrecedingSiblingAxisIterator(node);
    }

    @Override
    public Object getParentNode(Object node) {
        checkTime.run();
        return super.getParentNode(node);
    }

    @Override
    public String getElementStringValue(Object node) {
        checkTime.run();
        return super.getElementStringValue(node);
    }
}

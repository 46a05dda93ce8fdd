package dev.hotgraft.mods;

import dev.hotgraft.lib.catalog.ModInfo;
import dev.hotgraft.spi.mods.ModStatus.Code;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.Version;
import org.osgi.framework.namespace.ExecutionEnvironmentNamespace;
import org.osgi.framework.namespace.PackageNamespace;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;

/** Turns a mod's failure to resolve into advice. */
record UnmetImports(Installed mod, ModSet mods, List<Bundle> loaderBundles) {

    private static final Pattern PACKAGE = Pattern.compile("osgi\\.wiring\\.package=([^)]+)");
    private static final Pattern LOWEST_VERSION = Pattern.compile("(?<!!)\\(version>=([^)]+)");

    Reason explain() {
        List<Reason> reasons = new ArrayList<>();
        for (BundleRequirement requirement : mod.revision().getDeclaredRequirements(null)) {
            boolean atResolve = requirement
                    .getDirectives()
                    .getOrDefault(Constants.EFFECTIVE_DIRECTIVE, Constants.EFFECTIVE_RESOLVE)
                    .equals(Constants.EFFECTIVE_RESOLVE);
            if (atResolve && !Installed.isOptional(requirement)) {
                explain(requirement).ifPresent(reasons::add);
            }
        }
        reasons.sort(Comparator.comparing(reason -> reason.code() == Code.DEPENDENCY_NOT_RUNNING));
        return Reason.joining(reasons)
                .orElse(
                        Reason.waiting(
                                Code.INCOMPATIBLE,
                                "the mods that it needs bring versions of a library that cannot be used together. Update them all."));
    }

    private Optional<Reason> explain(BundleRequirement requirement) {
        String filter = requirement.getDirectives().getOrDefault("filter", "");
        Matcher imported = PACKAGE.matcher(filter);
        String packageName = imported.find() ? imported.group(1) : "";
        if (Installer.isHiddenFromMods(packageName)) {
            return incompatible("it uses " + packageName + ", which is not for mods. Tell its author.");
        }
        if (loaderBundles.stream().anyMatch(bundle -> meets(bundle, requirement))) {
            return Optional.empty();
        }
        List<Installed> providers = mods.all().stream()
                .filter(other -> meets(other.bundle, requirement))
                .toList();
        if (!providers.isEmpty()) {
            return providers.stream().anyMatch(provider -> provider.isResolved() || provider.equals(mod))
                    ? Optional.empty()
                    : Optional.of(Reasons.notRunning(providers.getFirst(), "", mods));
        }
        if (requirement.getNamespace().equals(ExecutionEnvironmentNamespace.EXECUTION_ENVIRONMENT_NAMESPACE)) {
            return incompatible(
                    "it was built for a newer Java than " + Runtime.version().feature() + ". Update Hotgraft.");
        }
        if (packageName.isEmpty()) {
            return incompatible("it needs " + filter + " of " + requirement.getNamespace()
                    + ", which nothing provides. Tell its author.");
        }
        if (packageName.startsWith("dev.hotgraft.") || packageName.startsWith("org.osgi.")) {
            return incompatible("it needs a version of " + packageName
                    + " that this Hotgraft does not have. Update both Hotgraft and the mod.");
        }
        if (packageName.matches("(java|javax|jdk|sun|com\\.sun)\\..*")) {
            return incompatible("it needs " + packageName
                    + ", a part of Java that Hotgraft's runtime does not have. Tell its author.");
        }
        return Optional.of(missingPackage(packageName, filter));
    }

    private Reason missingPackage(String packageName, String filter) {
        Matcher lowest = LOWEST_VERSION.matcher(filter);
        Version needed = lowest.find() ? Version.parseVersion(lowest.group(1)) : Version.emptyVersion;
        String wanted =
                needed.getMajor() + "." + needed.getMinor() + (needed.getMicro() == 0 ? "" : "." + needed.getMicro());
        for (Installed other : mods.all()) {
            for (BundleCapability export :
                    other.revision().getDeclaredCapabilities(PackageNamespace.PACKAGE_NAMESPACE)) {
                if (packageName.equals(export.getAttributes().get(PackageNamespace.PACKAGE_NAMESPACE))
                        && export.getAttributes().get(PackageNamespace.CAPABILITY_VERSION_ATTRIBUTE)
                                instanceof Version present) {
                    String needs = "it needs " + packageName + " from " + Reasons.nameOf(other) + " " + wanted;
                    return Reason.waiting(
                            Code.WRONG_VERSION,
                            present.compareTo(needed) < 0
                                    ? needs + " or later, and " + present + " is installed. Update " + other.name()
                                            + "."
                                    : needs + ", and " + present + " is too new for it. Update " + mod.name()
                                            + ", or go back to an older " + other.name() + ".");
                }
            }
        }
        ModInfo.Provider provider = mod.file.info().providers().get(packageName);
        return Reason.waiting(
                Code.MISSING_DEPENDENCY,
                provider == null
                        ? "it needs " + packageName + ", which no installed mod has. Install the mod that provides it."
                        : "it needs " + packageName + " from " + Reasons.nameOf(provider.name(), provider.id()) + " "
                                + wanted + " or later, which is not installed. Install " + provider.name() + ".");
    }

    private static boolean meets(Bundle bundle, BundleRequirement requirement) {
        return bundle.adapt(BundleRevision.class).getDeclaredCapabilities(requirement.getNamespace()).stream()
                .anyMatch(requirement::matches);
    }

    private static Optional<Reason> incompatible(String text) {
        return Optional.of(Reason.waiting(Code.INCOMPATIBLE, text));
    }
}
